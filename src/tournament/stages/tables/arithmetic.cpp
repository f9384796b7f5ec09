#include "tournament/stages/tables/arithmetic.hpp"

namespace steward::tournament::tables {

Arithmetic::Arithmetic(int size) : size_(size), radix_(size) {
  if (size < 2) return;
  int prime = 2;
  while (size % prime != 0) ++prime;
  int rest = size;
  while (rest % prime == 0) rest /= prime;
  if (rest != 1) return;

  // Finds a primitive polynomial, by trying each value for x^n until the powers of x reach every nonzero
  // element.
  radix_ = prime;
  const int top = size / prime;
  for (int wrapped = 1; std::ssize(powers_) != size - 1; ++wrapped) {
    if (wrapped % prime == 0) continue;
    powers_.clear();
    for (int power = 1; powers_.empty() || power != 1;) {
      powers_.push_back(power);
      power = plus_multiple(power % top * prime, power / top, wrapped);
    }
  }
  logarithms_.resize(size);
  for (int exponent = 0; exponent < size - 1; ++exponent) logarithms_[powers_[exponent]] = exponent;
}

int Arithmetic::plus_multiple(int a, int factor, int b) const {
  int sum = 0;
  for (int unit = 1; unit < size_; unit *= radix_) sum += (a / unit + factor * (b / unit)) % radix_ * unit;
  return sum;
}

int Arithmetic::times(int a, int b) const {
  if (!is_field() || a == 0 || b == 0) return a * b % size_;
  return powers_[(logarithms_[a] + logarithms_[b]) % (size_ - 1)];
}

}  // namespace steward::tournament::tables
