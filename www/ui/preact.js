/*! Preact is by Jason Miller and contributors, under the MIT licence. */
// The one file that names the package. A browser cannot find a package by its name, so for
// `trunk serve` a hook in Trunk.toml bundles this file.

export { Fragment, h, render } from "preact";
export { useLayoutEffect, useMemo, useRef, useState } from "preact/hooks";

/** @typedef {import("preact").ComponentChildren} Children */
/** @typedef {import("preact").VNode<any>} VNode */
/**
 * @template {keyof import("preact").JSX.IntrinsicElements} Tag
 * @typedef {import("preact").JSX.IntrinsicElements[Tag]} PropsOf
 */
/**
 * @template Value
 * @typedef {import("preact").RefObject<Value>} Ref
 */
