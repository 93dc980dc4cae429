// Types that many modules name in their JSDoc. Each is defined in the module that it is imported from.

type Line = import("./common/format.js").Line;
type Point = import("./board/arithmetic.js").Point;
type Bowl = import("./board/arithmetic.js").Bowl;
type Model = import("./board/model.js").Model;
type Plot = import("./board/plot.js").Plot;
type Pixel = import("./board/gestures.js").Pixel;
type Axes = import("./board/ranges.js").Axes;
type Attributes = import("./common/dom.js").Attributes;
type ClassPage = import("./classroom/classroom.js").ClassPage;
type ClassView = import("./classroom/socket.js").ClassView;
type Run = import("./common/runs.js").Run;
type Entry = import("./work/entries.js").Entry;
