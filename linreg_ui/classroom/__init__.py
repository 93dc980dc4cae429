"""The rules of a live class. server/class_socket.py carries its messages."""
