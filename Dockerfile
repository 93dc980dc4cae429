# docs/hosting.md says how to build and run this.
FROM python:3.13-slim
COPY . /source
RUN pip install --no-cache-dir /source
RUN useradd --create-home --uid 10001 linreg
USER 10001
ENV PORT=8501
EXPOSE 8501
CMD ["sh", "-c", "exec linreg-lab --server.headless=true --server.address=0.0.0.0 --server.port=$PORT"]
