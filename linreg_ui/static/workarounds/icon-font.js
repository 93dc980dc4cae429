// Streamlit fetches its font of icons, 375 KB, as it starts. This skips that call, and the browser then fetches
// the font when an icon is first shown. It runs as a plain script, before Streamlit's own.
document.fonts.load = (font, text) =>
  font.includes("Material Symbols")
    ? Promise.resolve([])
    : FontFaceSet.prototype.load.call(document.fonts, font, text);
