"""What lessons are built from, in Streamlit: the frame, the blocks of content and the shared controls."""
