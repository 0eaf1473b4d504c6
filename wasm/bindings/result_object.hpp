#pragma once

#include <optional>
#include <type_traits>

#include "wasm/bindings/conversions.hpp"

namespace sudoku::bindings {

/// A `value_object` that only ever goes to JavaScript. Embind wants a setter for each field, and
/// real ones would link the code to read every result back.
template <typename Object>
class ResultObject {
 public:
  explicit ResultObject(const char* name) : object_(name) {}

  template <auto kField>
  ResultObject& field(const char* name) {
    return computed(name, take<kField>);
  }

  /// A list or a string that is `undefined` where it is empty.
  template <auto kField>
  ResultObject& field_unless_empty(const char* name) {
    using Field = FieldOf<kField, Object>;
    emscripten::register_optional<Field>();
    return computed(
        name, +[](const Object& from) {
          return (from.*kField).empty() ? std::optional<Field>() : take<kField>(from);
        });
  }

  template <typename Field>
  ResultObject& computed(const char* name, Field (*get)(const Object&)) {
    object_.field(name, get, +[](Object& /*to*/, const Field& /*value*/) {});
    return *this;
  }

 private:
  /// Embind reads each field once, from a copy that it then deletes, so a field need not be copied.
  template <auto kField>
  static FieldOf<kField, Object> take(const Object& from) {
    return std::move(const_cast<Object&>(from).*kField);
  }

  emscripten::value_object<Object> object_;
};

}  // namespace sudoku::bindings
