"""What each board in static/board/ is sent. A step and a lesson's Explore view both use these."""

from linreg_ui.boards.board import Board, board_json, constants
