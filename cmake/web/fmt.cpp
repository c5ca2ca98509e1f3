// The part of fmt that the desktop takes from a shared library.
#include <fmt/format-inl.h>

namespace fmt::detail {

template dragonbox::decimal_fp<double> dragonbox::to_decimal(double) noexcept;
template thousands_sep_result<char> thousands_sep_impl(locale_ref);
template char decimal_point_impl(locale_ref);

}  // namespace fmt::detail
