"""The text of what people save: web pages, mail, subtitles and chats."""
