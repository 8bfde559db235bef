# Set the repository variable COINOP_GIT_URL, under Settings > Secrets and variables > Actions > Variables, to the
# address from which you cloned Coinop.
name: Test
on: [push, pull_request]
permissions:
  contents: read
jobs:
  test:
    runs-on: ubuntu-latest
    container: debian:12
    timeout-minutes: 30
    steps:
      - uses: actions/checkout@v4
      - name: Build Coinop
        env:
          COINOP_GIT_URL: ${{ vars.COINOP_GIT_URL }}
        run: |
          : "${COINOP_GIT_URL:?set this repository variable to the address of Coinop}"
          apt-get update
          apt-get install --yes --no-install-recommends git ca-certificates
          git clone --depth 1 -- "$COINOP_GIT_URL" /tmp/coinop
          /tmp/coinop/play --version
      - name: Test
        run: |
          cmake -B build -G Ninja -DCMAKE_PREFIX_PATH=/tmp/coinop/build
          cmake --build build
          ctest --test-dir build --output-on-failure --output-junit junit.xml
      - name: Keep the results and the pictures that differ
        if: always()
        uses: actions/upload-artifact@v4
        with:
          name: test-results
          path: |
            **/junit.xml
            **/*.actual.png
            **/*.diff.png
