"""Speaks through pyttsx3's real driver for macOS or Windows, with a stand-in for the system below it."""

import sys
from types import SimpleNamespace
from unittest.mock import MagicMock

import numpy as np
import pyttsx3
import soundfile

from host.voice import synthesis

events = []


def write(file, samples):
    soundfile.write(file, np.full(samples, 0.5), 22050)


def pump(*_):
    if events:
        events.pop(0)()
    return True


def stand_in(*names):
    modules = [MagicMock() for _ in names]
    sys.modules.update(zip(names, modules, strict=True))
    return modules


def macos():
    """NSSpeechSynthesizer writes in the background, and leaves an empty file if it is stopped."""

    class NSObject:
        alloc = classmethod(lambda cls: cls())

    class Stopper(NSObject):
        def shouldRun(self):  # noqa: N802
            return not self.shouldStop

    stoppers, speaking = [], []
    Stopper.addRunLoopStopper_toRunLoop_ = lambda stopper, loop: stoppers.append(stopper)
    Stopper.removeRunLoopStopperFromRunLoop_ = lambda loop: stoppers.pop()
    objc, appkit, foundation, tools, helper = stand_in(
        "objc", "AppKit", "Foundation", "PyObjCTools", "PyObjCTools.AppHelper"
    )
    objc.python_method = lambda function: function
    objc.super = lambda _, self: SimpleNamespace(init=lambda: self)
    helper.PyObjCAppHelperRunLoopStopper = Stopper
    tools.AppHelper.stopEventLoop = lambda: stoppers and stoppers[-1].stop()
    foundation.NSObject = NSObject
    foundation.NSURL.fileURLWithPath_ = str
    foundation.NSRunLoop.currentRunLoop().runMode_beforeDate_ = lambda *_: bool(events) and pump()
    foundation.NSTimer.scheduledTimerWithTimeInterval_target_selector_userInfo_repeats_ = (
        lambda _, driver, *rest: events.insert(0, lambda: driver.onPumpFirst_(None))
    )
    voices = appkit.NSSpeechSynthesizer
    voices.availableVoices = lambda: ["Sam"]
    voices.attributesForVoice_ = lambda name: {"VoiceName": name, "VoiceLocaleIdentifier": "en_US"}
    synthesizer = voices.alloc().initWithVoice_()

    def finish():
        if speaking:
            write(speaking.pop(), 9000)
        synthesizer.setDelegate_.call_args.args[0].speechSynthesizer_didFinishSpeaking_(synthesizer, True)

    def start(text, file):
        write(file, 0)
        speaking.append(file)
        events.append(finish)

    synthesizer.startSpeakingString_toURL_, synthesizer.stopSpeaking = start, speaking.clear


def windows():
    """SAPI writes before it returns, and tells of the end by a message."""
    comtypes, _, _, pythoncom, _ = stand_in(
        "comtypes", "comtypes.client", "comtypes.gen", "pythoncom", "pywintypes"
    )
    pythoncom.PumpWaitingMessages = pump
    sapi = comtypes.client.CreateObject()
    usual = {"Gender": "Female", "Age": "Adult"}
    voices = {"Hedda": usual | {"Language": "407"}, "Sam": usual | {"Language": "409;9"}, "Bare": {}}
    tokens = [
        SimpleNamespace(Id=name, GetDescription=name.strip, GetAttribute=attributes.__getitem__)
        for name, attributes in voices.items()
    ]
    sapi.GetVoices, sapi.Voice = lambda: tokens, tokens[0]

    def speak(text):
        write(sapi.Open.call_args.args[0], 9000)
        events.append(lambda: comtypes.client.GetEvents.call_args.args[1]._ISpeechVoiceEvents_EndStream(0, 0))

    sapi.Speak = speak


if __name__ == "__main__":
    {"darwin": macos, "win32": windows}[sys.argv[1]]()
    engine = pyttsx3.Engine({"darwin": "nsss", "win32": "sapi5"}[sys.argv[1]])
    pyttsx3.init, synthesis.sys = lambda: engine, SimpleNamespace(platform=sys.argv[1])
    name, speak = synthesis._system(synthesis.Speaker("en-us"))
    print(
        name,
        *("spoken" if len(speak(text)[0]) else "empty" for text in ("One.", "Two.", "Three.")),
    )
