// Arithmetic on the numbers below `size`: that of the finite field if the size is a power of a prime, and
// otherwise modular arithmetic.
#pragma once

#include <vector>

namespace steward::tournament::tables {

class Arithmetic {
 public:
  explicit Arithmetic(int size);

  bool is_field() const { return !powers_.empty(); }
  int plus(int a, int b) const { return plus_multiple(a, 1, b); }
  int minus(int a, int b) const { return plus_multiple(a, radix_ - 1, b); }
  int times(int a, int b) const;

 private:
  // Returns a + factor * b. A field's element is a polynomial, whose coefficients are the number's digits.
  int plus_multiple(int a, int factor, int b) const;

  int size_;
  int radix_;
  std::vector<int> powers_;  // the powers of a generator; empty unless this is a field
  std::vector<int> logarithms_;
};

}  // namespace steward::tournament::tables
