;; The inner loops of the networks, four floats at a time. Every argument is an address, or a count of bytes.
;; A "list" is pairs of a row's number and a value. Functions that write one return where it ends.
(module
  (memory (export "memory") 64)

  ;; Lists how `values` differ from `previous`, and makes `previous` the same.
  (func (export "listChanges") (param $values i32) (param $previous i32) (param $bytes i32) (param $list i32) (result i32)
    (local $at i32) (local $lanes i32) (local $lane i32)
    (loop $fours
      (local.set $lanes (i32x4.bitmask (f32x4.ne
        (v128.load (i32.add (local.get $values) (local.get $at)))
        (v128.load (i32.add (local.get $previous) (local.get $at))))))
      (if (local.get $lanes) (then
        (loop $each
          (local.set $lane (i32.add (local.get $at) (i32.shl (i32.ctz (local.get $lanes)) (i32.const 2))))
          (i32.store (local.get $list) (i32.shr_u (local.get $lane) (i32.const 2)))
          (f32.store offset=4 (local.get $list) (f32.sub
            (f32.load (i32.add (local.get $values) (local.get $lane)))
            (f32.load (i32.add (local.get $previous) (local.get $lane)))))
          (local.set $list (i32.add (local.get $list) (i32.const 8)))
          (br_if $each (local.tee $lanes (i32.and (local.get $lanes) (i32.sub (local.get $lanes) (i32.const 1))))))
        (v128.store (i32.add (local.get $previous) (local.get $at))
          (v128.load (i32.add (local.get $values) (local.get $at))))))
      (br_if $fours (i32.lt_u (local.tee $at (i32.add (local.get $at) (i32.const 16))) (local.get $bytes))))
    (local.get $list))

  ;; Lists the positive sums. Each is written, and kept only if positive, since a branch here cannot be predicted.
  (func (export "listPositives") (param $sums i32) (param $bytes i32) (param $list i32) (result i32)
    (local $at i32) (local $bits i32)
    (loop $each
      (local.set $bits (i32.load (i32.add (local.get $sums) (local.get $at))))
      (i32.store (local.get $list) (i32.shr_u (local.get $at) (i32.const 2)))
      (i32.store offset=4 (local.get $list) (local.get $bits))
      (local.set $list (i32.add (local.get $list) (i32.shl (i32.gt_s (local.get $bits) (i32.const 0)) (i32.const 3))))
      (br_if $each (i32.lt_u (local.tee $at (i32.add (local.get $at) (i32.const 4))) (local.get $bytes))))
    (local.get $list))

  ;; sums = start + each listed row times its value. It takes 32 columns at a time, which fit in the registers.
  (func (export "addRows")
    (param $list i32) (param $end i32) (param $rows i32) (param $width i32) (param $start i32) (param $sums i32)
    (local $column i32) (local $item i32) (local $at i32) (local $value v128)
    (local $a v128) (local $b v128) (local $c v128) (local $d v128)
    (local $e v128) (local $f v128) (local $g v128) (local $h v128)
    (loop $columns
      (local.set $at (i32.add (local.get $start) (local.get $column)))
      (local.set $a (v128.load offset=0 (local.get $at)))
      (local.set $b (v128.load offset=16 (local.get $at)))
      (local.set $c (v128.load offset=32 (local.get $at)))
      (local.set $d (v128.load offset=48 (local.get $at)))
      (local.set $e (v128.load offset=64 (local.get $at)))
      (local.set $f (v128.load offset=80 (local.get $at)))
      (local.set $g (v128.load offset=96 (local.get $at)))
      (local.set $h (v128.load offset=112 (local.get $at)))
      (local.set $item (local.get $list))
      (block $done (loop $items
        (br_if $done (i32.ge_u (local.get $item) (local.get $end)))
        (local.set $at (i32.add (i32.add (local.get $rows) (local.get $column))
          (i32.mul (i32.load (local.get $item)) (local.get $width))))
        (local.set $value (v128.load32_splat offset=4 (local.get $item)))
        (local.set $a (f32x4.add (local.get $a) (f32x4.mul (local.get $value) (v128.load offset=0 (local.get $at)))))
        (local.set $b (f32x4.add (local.get $b) (f32x4.mul (local.get $value) (v128.load offset=16 (local.get $at)))))
        (local.set $c (f32x4.add (local.get $c) (f32x4.mul (local.get $value) (v128.load offset=32 (local.get $at)))))
        (local.set $d (f32x4.add (local.get $d) (f32x4.mul (local.get $value) (v128.load offset=48 (local.get $at)))))
        (local.set $e (f32x4.add (local.get $e) (f32x4.mul (local.get $value) (v128.load offset=64 (local.get $at)))))
        (local.set $f (f32x4.add (local.get $f) (f32x4.mul (local.get $value) (v128.load offset=80 (local.get $at)))))
        (local.set $g (f32x4.add (local.get $g) (f32x4.mul (local.get $value) (v128.load offset=96 (local.get $at)))))
        (local.set $h (f32x4.add (local.get $h) (f32x4.mul (local.get $value) (v128.load offset=112 (local.get $at)))))
        (local.set $item (i32.add (local.get $item) (i32.const 8)))
        (br $items)))
      (local.set $at (i32.add (local.get $sums) (local.get $column)))
      (v128.store offset=0 (local.get $at) (local.get $a))
      (v128.store offset=16 (local.get $at) (local.get $b))
      (v128.store offset=32 (local.get $at) (local.get $c))
      (v128.store offset=48 (local.get $at) (local.get $d))
      (v128.store offset=64 (local.get $at) (local.get $e))
      (v128.store offset=80 (local.get $at) (local.get $f))
      (v128.store offset=96 (local.get $at) (local.get $g))
      (v128.store offset=112 (local.get $at) (local.get $h))
      (br_if $columns (i32.lt_u (local.tee $column (i32.add (local.get $column) (i32.const 128))) (local.get $width)))))

  ;; Adds `errors` times its value to each listed row.
  (func (export "addToRows") (param $list i32) (param $end i32) (param $rows i32) (param $width i32) (param $errors i32)
    (local $column i32) (local $item i32) (local $at i32) (local $value v128)
    (local $a v128) (local $b v128) (local $c v128) (local $d v128)
    (local $e v128) (local $f v128) (local $g v128) (local $h v128)
    (loop $columns
      (local.set $at (i32.add (local.get $errors) (local.get $column)))
      (local.set $a (v128.load offset=0 (local.get $at)))
      (local.set $b (v128.load offset=16 (local.get $at)))
      (local.set $c (v128.load offset=32 (local.get $at)))
      (local.set $d (v128.load offset=48 (local.get $at)))
      (local.set $e (v128.load offset=64 (local.get $at)))
      (local.set $f (v128.load offset=80 (local.get $at)))
      (local.set $g (v128.load offset=96 (local.get $at)))
      (local.set $h (v128.load offset=112 (local.get $at)))
      (local.set $item (local.get $list))
      (block $done (loop $items
        (br_if $done (i32.ge_u (local.get $item) (local.get $end)))
        (local.set $at (i32.add (i32.add (local.get $rows) (local.get $column))
          (i32.mul (i32.load (local.get $item)) (local.get $width))))
        (local.set $value (v128.load32_splat offset=4 (local.get $item)))
        (v128.store offset=0 (local.get $at) (f32x4.add (v128.load offset=0 (local.get $at)) (f32x4.mul (local.get $value) (local.get $a))))
        (v128.store offset=16 (local.get $at) (f32x4.add (v128.load offset=16 (local.get $at)) (f32x4.mul (local.get $value) (local.get $b))))
        (v128.store offset=32 (local.get $at) (f32x4.add (v128.load offset=32 (local.get $at)) (f32x4.mul (local.get $value) (local.get $c))))
        (v128.store offset=48 (local.get $at) (f32x4.add (v128.load offset=48 (local.get $at)) (f32x4.mul (local.get $value) (local.get $d))))
        (v128.store offset=64 (local.get $at) (f32x4.add (v128.load offset=64 (local.get $at)) (f32x4.mul (local.get $value) (local.get $e))))
        (v128.store offset=80 (local.get $at) (f32x4.add (v128.load offset=80 (local.get $at)) (f32x4.mul (local.get $value) (local.get $f))))
        (v128.store offset=96 (local.get $at) (f32x4.add (v128.load offset=96 (local.get $at)) (f32x4.mul (local.get $value) (local.get $g))))
        (v128.store offset=112 (local.get $at) (f32x4.add (v128.load offset=112 (local.get $at)) (f32x4.mul (local.get $value) (local.get $h))))
        (local.set $item (i32.add (local.get $item) (i32.const 8)))
        (br $items)))
      (br_if $columns (i32.lt_u (local.tee $column (i32.add (local.get $column) (i32.const 128))) (local.get $width)))))

  ;; Writes each listed row's dot product with `errors` at that row's place in `products`.
  (func (export "multiplyRows")
    (param $list i32) (param $end i32) (param $rows i32) (param $width i32) (param $errors i32) (param $products i32)
    (local $column i32) (local $at i32) (local $sum v128)
    (block $done (loop $items
      (br_if $done (i32.ge_u (local.get $list) (local.get $end)))
      (local.set $at (i32.add (local.get $rows) (i32.mul (i32.load (local.get $list)) (local.get $width))))
      (local.set $sum (v128.const i32x4 0 0 0 0))
      (local.set $column (i32.const 0))
      (loop $columns
        (local.set $sum (f32x4.add (local.get $sum) (f32x4.mul
          (v128.load (i32.add (local.get $at) (local.get $column)))
          (v128.load (i32.add (local.get $errors) (local.get $column))))))
        (br_if $columns (i32.lt_u (local.tee $column (i32.add (local.get $column) (i32.const 16))) (local.get $width))))
      (f32.store (i32.add (local.get $products) (i32.shl (i32.load (local.get $list)) (i32.const 2))) (f32.add
        (f32.add (f32x4.extract_lane 0 (local.get $sum)) (f32x4.extract_lane 1 (local.get $sum)))
        (f32.add (f32x4.extract_lane 2 (local.get $sum)) (f32x4.extract_lane 3 (local.get $sum)))))
      (local.set $list (i32.add (local.get $list) (i32.const 8)))
      (br $items))))

  ;; Moves the four floats at `average` a share of the way toward `latest`, and returns them.
  (func $blend (param $average i32) (param $latest v128) (param $share f32) (result v128)
    (local $now v128)
    (v128.store (local.get $average) (local.tee $now (f32x4.add (v128.load (local.get $average))
      (f32x4.mul (f32x4.splat (local.get $share)) (f32x4.sub (local.get $latest) (v128.load (local.get $average)))))))
    (local.get $now))

  ;; One step of Adam with weight decay. After the weights come four arrays as long: the gradient, which is cleared,
  ;; the running means of the gradient and of its square, and the running mean of the weights.
  (func (export "step") (param $at i32) (param $bytes i32) (param $rate f32)
    (local $end i32) (local $gradient v128) (local $weights v128)
    (local.set $end (i32.add (local.get $at) (local.get $bytes)))
    (loop $fours
      ;; The tiny term keeps the means from decaying into subnormal numbers, which are very slow.
      (local.set $gradient (f32x4.add (v128.load (i32.add (local.get $at) (local.get $bytes))) (f32x4.splat (f32.const 1e-12))))
      (v128.store (i32.add (local.get $at) (local.get $bytes)) (v128.const i32x4 0 0 0 0))
      (local.set $weights (f32x4.sub (v128.load (local.get $at)) (f32x4.mul (f32x4.splat (local.get $rate)) (f32x4.add
        (f32x4.mul (v128.load (local.get $at)) (f32x4.splat (f32.const 0.02)))
        (f32x4.div
          (call $blend (i32.add (local.get $at) (i32.mul (local.get $bytes) (i32.const 2))) (local.get $gradient) (f32.const 0.1))
          (f32x4.add (f32x4.splat (f32.const 1e-5)) (f32x4.sqrt
            (call $blend (i32.add (local.get $at) (i32.mul (local.get $bytes) (i32.const 3)))
              (f32x4.mul (local.get $gradient) (local.get $gradient)) (f32.const 0.002)))))))))
      (v128.store (local.get $at) (local.get $weights))
      (drop (call $blend (i32.add (local.get $at) (i32.mul (local.get $bytes) (i32.const 4))) (local.get $weights) (f32.const 0.004)))
      (br_if $fours (i32.lt_u (local.tee $at (i32.add (local.get $at) (i32.const 16))) (local.get $end))))))
