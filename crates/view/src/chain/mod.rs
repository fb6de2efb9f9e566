//! The Chains tool.
