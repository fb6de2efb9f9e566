name: Tools
description: Sets up Rust and Node, and keeps what make installs and compiles from run to run

runs:
  using: composite
  steps:
    # Each new Rust has new lints, and here a lint is an error.
    - run: |
        rustup toolchain install 1.95.0 --no-self-update --profile minimal --component clippy,rustfmt
        rustup default 1.95.0
      shell: bash
    - uses: actions/setup-node@820762786026740c76f36085b0efc47a31fe5020 # v7.0.0
      with:
        node-version: 22
        cache: npm
        cache-dependency-path: package-lock.json
    - uses: actions/cache@27d5ce7f107fe9357f9df03efb73ab90386fccae # v5.0.5
      with:
        path: |
          ~/.cache/popomino
          ~/.cargo/registry
          target
        key: ${{ github.job }}-${{ hashFiles('Cargo.lock', 'scripts/install-tools', '.github/actions/**') }}
        restore-keys: ${{ github.job }}-
