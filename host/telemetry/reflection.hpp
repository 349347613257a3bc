// The names of a plain struct's members and of an enum's values, as the compiler knows them. So a
// message needs no second list of its fields to be shown. It works with GCC and Clang.
#pragma once

#include <array>
#include <cstdlib>
#include <string_view>
#include <tuple>
#include <type_traits>
#include <utility>

namespace rally::reflection {

// The compiler spells `value` out at the end of this function's signature.
template <auto value>
constexpr auto last_name_in() {
  constexpr std::string_view letters =
      "abcdefghijklmnopqrstuvwxyzABCDEFGHIJKLMNOPQRSTUVWXYZ0123456789_";
  std::string_view text = __PRETTY_FUNCTION__;
  text = text.substr(0, text.find_last_of(letters) + 1);
  return text.substr(text.find_last_not_of(letters) + 1);
}

// Its digits, for a value that has no name. Empty from 32 on.
template <class Enum>
std::string_view enumerator_name(Enum value) {
  static constexpr auto names = []<std::size_t... number>(std::index_sequence<number...>) {
    return std::array{last_name_in<static_cast<Enum>(number)>()...};
  }
  (std::make_index_sequence<32>());
  const auto number = static_cast<std::size_t>(value);
  return number < names.size() ? names[number] : std::string_view{};
}

// It will not stand for a base, so the members of that are counted.
template <class Struct>
struct AnyMember {
  template <class Member>
  requires(!std::is_base_of_v<Member, Struct>) operator Member() const& {
    std::abort();  // only its type is ever asked for
  }
};

template <class Struct, class... Members>
constexpr std::size_t member_count() {
  if constexpr (requires { Struct{Members{}..., AnyMember<Struct>{}}; }) {
    return member_count<Struct, Members..., AnyMember<Struct>>();
  } else {
    return sizeof...(Members);
  }
}

// NOLINTBEGIN(bugprone-macro-parentheses)
#define RALLY_TIE_IF(count, ...)                     \
  if constexpr (member_count<Struct>() == (count)) { \
    const auto& [__VA_ARGS__] = object;              \
    return std::tie(__VA_ARGS__);                    \
  }
// NOLINTEND(bugprone-macro-parentheses)

template <class Struct>
constexpr auto members_of([[maybe_unused]] const Struct& object) {
  static_assert(member_count<Struct>() <= 16, "add a line below");
  if constexpr (member_count<Struct>() == 0) {
    return std::tuple{};
  }
  RALLY_TIE_IF(1, a)
  RALLY_TIE_IF(2, a, b)
  RALLY_TIE_IF(3, a, b, c)
  RALLY_TIE_IF(4, a, b, c, d)
  RALLY_TIE_IF(5, a, b, c, d, e)
  RALLY_TIE_IF(6, a, b, c, d, e, f)
  RALLY_TIE_IF(7, a, b, c, d, e, f, g)
  RALLY_TIE_IF(8, a, b, c, d, e, f, g, h)
  RALLY_TIE_IF(9, a, b, c, d, e, f, g, h, i)
  RALLY_TIE_IF(10, a, b, c, d, e, f, g, h, i, j)
  RALLY_TIE_IF(11, a, b, c, d, e, f, g, h, i, j, k)
  RALLY_TIE_IF(12, a, b, c, d, e, f, g, h, i, j, k, l)
  RALLY_TIE_IF(13, a, b, c, d, e, f, g, h, i, j, k, l, m)
  RALLY_TIE_IF(14, a, b, c, d, e, f, g, h, i, j, k, l, m, n)
  RALLY_TIE_IF(15, a, b, c, d, e, f, g, h, i, j, k, l, m, n, o)
  RALLY_TIE_IF(16, a, b, c, d, e, f, g, h, i, j, k, l, m, n, o, p)
}

#undef RALLY_TIE_IF

template <class Struct>
inline constexpr Struct specimen{};

// Clang takes the address of a member as a template argument only inside a class.
template <class Member>
struct Pointing {
  const Member* at;
};

template <class Struct, std::size_t place>
constexpr std::string_view member_name() {
  using Member = std::remove_cvref_t<decltype(std::get<place>(members_of(specimen<Struct>)))>;
  constexpr auto name =
      last_name_in<Pointing<Member>{&std::get<place>(members_of(specimen<Struct>))}>();
  return name;
}

// Calls `visitor(name, value)` for each member, in order.
template <class Struct>
void for_each_member(const Struct& object, [[maybe_unused]] const auto& visitor) {
  [&]<std::size_t... place>(std::index_sequence<place...>) {
    (visitor(member_name<Struct, place>(), std::get<place>(members_of(object))), ...);
  }
  (std::make_index_sequence<member_count<Struct>()>());
}

}  // namespace rally::reflection
