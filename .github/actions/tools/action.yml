name: Tools
description: Sets up Rust and Node, and keeps what make installs and compiles from run to run

runs:
  using: composite
  steps:
    - run: |
        rustup update stable --no-self-update
        rustup default stable
      shell: bash
    - uses: actions/setup-node@v4
      with:
        node-version: 22
        cache: npm
        cache-dependency-path: package-lock.json
    - uses: actions/cache@v4
      with:
        path: |
          ~/.cache/popomino
          ~/.cargo/registry
          target
        key: ${{ github.job }}-${{ hashFiles('Cargo.lock', 'scripts/install-tools') }}
        restore-keys: ${{ github.job }}-
