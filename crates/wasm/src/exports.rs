//! Macros that give every module, editor and job the same face in JavaScript.

/// Starts a module. A `small` one is built for size, and takes an allocator to match.
#[macro_export]
macro_rules! module {
    () => {
        #[wasm_bindgen(typescript_custom_section)]
        const TYPES: &str = r#"import type * as Types from "./types.js";"#;

        // Only linters build a module for another target.
        #[cfg(not(target_family = "wasm"))]
        fn main() {}
    };
    (small) => {
        $crate::module!();

        #[cfg(target_family = "wasm")]
        #[global_allocator]
        static ALLOCATOR: talc::wasm::WasmDynamicTalc = talc::wasm::new_wasm_dynamic_allocator();
    };
}

/// Declares `readOne`, which www/runtime/read.js calls, with the readers of `$tools`.
#[macro_export]
macro_rules! export_reader {
    ($tools:ty) => {
        #[wasm_bindgen(js_name = readOne, unchecked_return_type = "Types.Found")]
        pub fn read_one(
            text: &str,
            #[wasm_bindgen(unchecked_param_type = "Types.Expected")] expected: JsValue,
        ) -> $crate::Outcome {
            let mut found = popomino_core::internal::input::read_one::<$tools>(
                text,
                &$crate::from_js(expected)?,
            )?;
            if <$tools as popomino_core::internal::input::Readers>::TILING {
                found.code =
                    popomino_core::internal::tiling::localized(&found.code, $crate::today(), &[]);
            }
            $crate::to_js(&$crate::data::Found::from(found))
        }
    };
}

/// Declares the class that www/runtime/session.js drives, around the editor of `$tool`. The strings
/// are the TypeScript of that tool's types. The entry adds a constructor, which calls `opening`.
#[macro_export]
macro_rules! export_editor {
    (
        $name:ident($tool:ty) {
            command: $command:literal,
            status: $status:literal,
            view: $view:literal,
            glance: $glance:literal,
        }
    ) => {
        #[wasm_bindgen]
        #[derive(Debug)]
        pub struct $name {
            editor: popomino_view::editor::Editor<$tool>,
            canvas: $crate::Canvas,
        }

        const _: () = {
            use popomino_view::editor::{Editor, Tool};
            use $crate::{Outcome, from_js, to_js};

            impl $name {
                fn opening(tool: $tool, document: <$tool as Tool>::Document) -> Self {
                    Self { editor: Editor::new(tool, document), canvas: Default::default() }
                }
            }

            #[wasm_bindgen]
            impl $name {
                /// Throws if the command is refused, and has then changed nothing.
                #[wasm_bindgen(unchecked_return_type = "Types.Reply")]
                pub fn run(
                    &mut self,
                    #[wasm_bindgen(unchecked_param_type = $command)] command: JsValue,
                ) -> Outcome {
                    to_js(&$crate::data::Reply::from(self.editor.run(from_js(command)?)?))
                }

                #[wasm_bindgen(unchecked_return_type = $status)]
                pub fn status(&self) -> Outcome {
                    to_js(&self.editor.status())
                }

                #[wasm_bindgen(unchecked_return_type = $view)]
                pub fn view(&self) -> Outcome {
                    to_js(&<$tool>::view(&self.editor))
                }

                #[wasm_bindgen(unchecked_return_type = $glance)]
                pub fn glance(&self) -> Outcome {
                    to_js(&<$tool>::glance(&self.editor))
                }

                /// The whole document.
                pub fn code(&self) -> String {
                    <$tool>::to_code(self.editor.document())
                }

                /// The CODE that is safe to send: a puzzle's has no moves.
                pub fn address(&self) -> String {
                    self.editor.address()
                }

                #[wasm_bindgen(unchecked_return_type = "unknown")]
                pub fn bookmark(&self) -> Outcome {
                    to_js(&self.editor.bookmark())
                }

                /// A bookmark of another release, which may have another shape, is passed over.
                pub fn resume(
                    &mut self,
                    #[wasm_bindgen(unchecked_param_type = "unknown")] bookmark: JsValue,
                ) {
                    if let Ok(bookmark) = from_js(bookmark) {
                        self.editor.resume(bookmark);
                    }
                }

                pub fn draw(
                    &mut self,
                    context: &web_sys::CanvasRenderingContext2d,
                    #[wasm_bindgen(unchecked_param_type = "Types.Frame")] frame: JsValue,
                ) -> Outcome<()> {
                    let frame: $crate::data::Frame = from_js(frame)?;
                    self.canvas.draw(context, &frame, <$tool>::scene(&self.editor, frame.size()));
                    Ok(())
                }
            }
        };
    };
}

/// Declares the class that www/runtime/task.js runs, around a [`Job`](popomino_core::Job). `$start`
/// makes it from its one request, and `$finish` turns what it has found into its one output.
#[macro_export]
macro_rules! export_job {
    ($name:ident($job:ty): $start:ident($request:literal) -> $finish:ident($output:literal)) => {
        #[wasm_bindgen]
        #[derive(Debug)]
        pub struct $name($job);

        #[wasm_bindgen]
        impl $name {
            #[wasm_bindgen(constructor)]
            pub fn new(
                #[wasm_bindgen(unchecked_param_type = $request)] request: JsValue,
            ) -> $crate::Outcome<$name> {
                Ok(Self($start($crate::from_js(request)?)?))
            }

            pub fn step(&mut self, budget: u32) -> bool {
                popomino_core::Job::step(&mut self.0, budget.into())
            }

            pub fn progress(&self) -> f64 {
                popomino_core::Job::progress(&self.0)
            }

            /// What has been found so far, which is all of it once `step` has given true.
            #[wasm_bindgen(unchecked_return_type = $output)]
            pub fn finish(self) -> $crate::Outcome {
                $finish(popomino_core::Job::finish(self.0))
            }
        }
    };
}
