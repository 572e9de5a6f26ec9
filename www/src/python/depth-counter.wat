;; Frees an object, or hands it to JavaScript once 100 others are being freed around it. That is far
;; fewer than a browser's stack holds. Counting in JavaScript slowed some programs by half.
(module
  (import "python" "free" (func $free (param i32)))
  (import "python" "freeDeep" (func $freeDeep (param i32)))
  (import "python" "depth" (global $depth (mut i32)))
  (func (export "free") (param $object i32)
    (global.set $depth (i32.add (global.get $depth) (i32.const 1)))
    (if (i32.le_u (global.get $depth) (i32.const 100))
      (then (call $free (local.get $object)))
      (else (call $freeDeep (local.get $object))))
    (global.set $depth (i32.sub (global.get $depth) (i32.const 1)))))
