from threading import Event

from tutor.runtime.background import Background


def test_closing_stops_the_job_and_waits_for_it():
    began, finished = Event(), []

    def job(stopping):
        began.set()
        finished.append(stopping.wait())

    background = Background(job)
    began.wait()
    assert finished == []
    background.close()
    assert finished == [True]
