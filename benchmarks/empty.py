"""The yardstick for the service: a FastAPI endpoint that reads nothing and does nothing."""

from fastapi import FastAPI

app = FastAPI()


@app.post("/")
async def nothing() -> None:
    return None
