// What LeetCode includes for a solution, and the calling of one. This header is precompiled.
#ifndef JUDGE_PRELUDE_H
#define JUDGE_PRELUDE_H

#include <algorithm>
#include <array>
#include <bit>
#include <bitset>
#include <cassert>
#include <cctype>
#include <cfloat>
#include <chrono>
#include <cinttypes>
#include <climits>
#include <cmath>
#include <complex>
#include <cstdio>
#include <cstdlib>
#include <cstring>
#include <ctime>
#include <deque>
#include <forward_list>
#include <fstream>
#include <functional>
#include <iomanip>
#include <iostream>
#include <iterator>
#include <limits>
#include <list>
#include <map>
#include <memory>
#include <numeric>
#include <optional>
#include <queue>
#include <random>
#include <ranges>
#include <set>
#include <span>
#include <sstream>
#include <stack>
#include <stdexcept>
#include <string>
#include <string_view>
#include <tuple>
#include <unordered_map>
#include <unordered_set>
#include <utility>
#include <variant>
#include <vector>
#ifdef __GLIBCXX__
// Even precompiled, these three slow every build. See `ON_DEMAND` in language.py.
#define _GLIBCXX_FILESYSTEM
#define _GLIBCXX_FUTURE
#define _GLIBCXX_REGEX
#include <bits/stdc++.h>
#undef _GLIBCXX_FILESYSTEM
#undef _GLIBCXX_FUTURE
#undef _GLIBCXX_REGEX
#endif

#include "harness.h"

// LeetCode has this from C++23. GCC's library gained it in version 13.
#if defined(_GLIBCXX_RELEASE) && !defined(__cpp_lib_ranges_contains)
namespace std::ranges {
bool contains(auto&& items, const auto& item) { return ranges::find(items, item) != ranges::end(items); }
}
#endif

namespace judge_harness {

template <class T>
concept Text = std::is_convertible_v<const T&, std::string_view>;

template <class T>
concept Growing = !Text<T> && requires(T list) { list.insert(list.end(), *list.begin()); };

template <class T>
concept Sequence = !Text<T> && requires(const T& list) { std::begin(list); };

template <class T>
concept HasEnds = requires(T interval) { interval.start = interval.end; };

// Of what is left inside all the lists.
template <class T>
constexpr Shape shape() {
    if constexpr (Sequence<T>) return shape<std::ranges::range_value_t<T>>();
    else if constexpr (!requires(T node) { node->val; }) return Shape::Plain;
    else if constexpr (requires(T node) { node->neighbors; }) return Shape::GraphNode;
    else if constexpr (requires(T node) { node->left, node->right; }) return Shape::TreeNode;
    else if constexpr (requires(T node) { node->next; }) return Shape::ListNode;
    else return Shape::Plain;
}

// Lets nodes.cpp work with nodes of type N, whatever their constructors and layout.
template <class N, Shape SHAPE = shape<N*>()>
struct Access {
    static N& at(const void* node) { return *static_cast<N*>(const_cast<void*>(node)); }

    static auto& field(const void* node, std::size_t link) {
        if constexpr (SHAPE == Shape::GraphNode) return at(node).neighbors[link];
        else if constexpr (SHAPE == Shape::TreeNode) return link ? at(node).right : at(node).left;
        else return at(node).next;
    }

    static std::size_t links(const void* node) {
        if constexpr (SHAPE == Shape::GraphNode) return at(node).neighbors.size();
        else return SHAPE == Shape::TreeNode ? 2 : 1;
    }

    static void* make(int value) {
        N* node;
        if constexpr (requires { new N(value); }) node = new N(value);
        else if constexpr (requires { new N(); }) node = new N();
        else if constexpr (requires { new N({}, {}); }) node = new N({}, {});
        else node = new N({}, {}, {});
        if constexpr (requires { node->val = value; }) node->val = value;
        for (std::size_t link = 0; link < links(node); link++) field(node, link) = nullptr;
        return node;
    }

    static void link(void* node, std::size_t link, void* target) {
        if constexpr (SHAPE == Shape::GraphNode) at(node).neighbors.emplace_back();
        field(node, link) = static_cast<N*>(target);
    }

    static long long value(const void* node) { return at(node).val; }
    static void* follow(const void* node, std::size_t link) { return field(node, link); }
    static constexpr NodeType type{SHAPE, make, value, links, follow, link};
};

template <class Pointer>
constexpr const NodeType& node_type() {
    static_assert(shape<Pointer>() != Shape::Plain,
                  "a node needs the public fields val, and next, left and right, or neighbors");
    return Access<std::remove_cv_t<std::remove_pointer_t<Pointer>>>::type;
}

template <class T>
constexpr bool readable() {
    if constexpr (Growing<T>) return readable<typename T::value_type>();
    else if constexpr (std::is_pointer_v<T>) return shape<T>() != Shape::Plain;
    else return HasEnds<T> || std::is_arithmetic_v<T> || std::is_same_v<T, std::string>;
}

template <class T>
T read() {
    if constexpr (Growing<T>) {
        T list;
        for (skip('['); !ended();) list.insert(list.end(), read<typename T::value_type>());
        return list;
    } else if constexpr (std::is_pointer_v<T>) {
        return static_cast<T>(read_nodes(node_type<T>()));
    } else if constexpr (HasEnds<T>) {
        auto ends = read<std::vector<int>>();
        return T{ends[0], ends[1]};
    } else if constexpr (std::is_same_v<T, std::string>) {
        return read_string();
    } else if constexpr (std::is_same_v<T, char>) {
        return read_char();
    } else if constexpr (std::is_floating_point_v<T>) {
        return read_fraction();
    } else {
        long long number = read_number();
        if (static_cast<long long>(static_cast<T>(number)) != number) too_big(number);
        return static_cast<T>(number);
    }
}

template <class T>
void write(const T& value) {
    if constexpr (Text<T>) {
        write_string(value);
    } else if constexpr (std::is_pointer_v<T> && shape<T>() != Shape::Plain) {
        write_nodes(node_type<T>(), value);
    } else if constexpr (std::is_same_v<T, char>) {
        write_string({&value, 1});
    } else if constexpr (std::is_same_v<T, bool>) {
        write_plain(value ? "true" : "false");
    } else if constexpr (std::is_floating_point_v<T>) {
        write_fraction(value);
    } else if constexpr (std::is_unsigned_v<T>) {
        write_plain(std::to_string(value).c_str());
    } else if constexpr (std::is_integral_v<T>) {
        write_number(value);
    } else {
        static_assert(Sequence<T>, "return a number, a string, a vector or a node's pointer");
        const char* separator = "";
        write_plain("[");
        for (const std::ranges::range_value_t<T>& item : value) {
            if (spoilt()) return;
            write_plain(std::exchange(separator, ","));
            judge_harness::write(item);
        }
        write_plain("]");
    }
}

// Writes what `call` returns. With `WHOLE`, that must be a node of the argument at that position.
template <Shape WANTED, int WHOLE = -1, class Call>
void write_result(Call call, const char* no_value) {
    using Result = std::remove_cvref_t<decltype(call())>;
    begin_result();
    if constexpr (std::is_void_v<Result>) {
        call();
        write_plain(no_value);
    } else {
        // Nodes are written as lists of numbers, so the judge could not tell the two apart.
        static_assert(shape<Result>() == WANTED, "the result is not of the problem's type");
        if constexpr (WHOLE >= 0) write_member(WHOLE, call());
        else judge_harness::write(call());
    }
    end_result();
}

// Gives the types of a function's parameters.
struct Probe {
    template <class R, class... A>
    std::tuple<A...>* operator()(R (*)(A...));
    template <class R, class C, class... A>
    std::tuple<A...>* operator()(R (C::*)(A...));
    template <class R, class C, class... A>
    std::tuple<A...>* operator()(R (C::*)(A...) const);
};

// The type that the function declares or, for overloads, templates and views, the problem's own.
template <class Usual, std::size_t POSITION, class Find>
auto declared() {
    if constexpr (std::is_invocable_v<Find, Probe>) {
        using All = std::remove_pointer_t<std::invoke_result_t<Find, Probe>>;
        using Own = std::tuple_element_t<POSITION, All>;
        using Value = std::remove_cvref_t<Own>;
        constexpr bool fits = readable<Value>() && shape<Value>() == shape<Usual>();
        return std::type_identity<std::conditional_t<fits, Own, Usual&>>();
    } else {
        return std::type_identity<Usual&>();
    }
}

template <class Usual, std::size_t POSITION, class Find>
struct Argument {
    using Declared = typename decltype(declared<Usual, POSITION, Find>())::type;
    using Value = std::remove_cvref_t<Declared>;
    Value value;

    Argument() : value((begin_argument(POSITION), read<Value>())) {}
    explicit Argument(int whole) : value(static_cast<Value>(read_member(whole))) {}
    Declared&& given_away() { return static_cast<Declared&&>(value); }
    Declared lent() { return static_cast<Declared>(value); }  // it is still there afterwards
};

// See `with_self_passed` in reading.py.
template <class Lambda>
struct Recursive {
    mutable Lambda lambda;

    template <class... A>
    decltype(auto) operator()(A&&... arguments) const {
        return lambda(*this, std::forward<A>(arguments)...);
    }
};
template <class Lambda>
Recursive(Lambda) -> Recursive<Lambda>;

// See `with_self_typed` in reading.py.
template <class Signature>
struct Self : std::function<Signature> {
    template <class Lambda>
    Self(const Recursive<Lambda>& whole) : std::function<Signature>(std::cref(whole)) {}
};

// On the heap, since solutions keep large arrays as members.
template <class T>
struct Fresh {
    T* instance;
    ~Fresh() { delete instance; }
};

}  // namespace judge_harness
#endif
