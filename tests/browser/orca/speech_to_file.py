"""A speech back end for Orca, which loads it by name. It writes a line for each utterance."""

import os
from typing import Optional

from orca import speechserver


class SpeechServer(speechserver.SpeechServer):
    @staticmethod
    def getSpeechServer(info: object = None) -> "SpeechServer":
        return SpeechServer()

    def speak(self, text: Optional[str] = None, acss: object = None, interrupt: bool = True) -> None:
        if text and text.strip():
            with open(os.environ["SPEECH_FILE"], "a", encoding="utf-8") as speech:
                print(*text.split(), file=speech)
