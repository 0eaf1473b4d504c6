#include "wasm/bindings/common.hpp"

#include <cstring>
#include <memory>

namespace sudoku::bindings {
namespace {

using emscripten::function;
using emscripten::register_optional;
using emscripten::register_type;
using emscripten::value_object;

EMSCRIPTEN_DECLARE_VAL_TYPE(ByteView);

/// Replaces the buffer. The old one goes last, so a stream can go on with it if memory runs out.
void resize_buffer(std::size_t length) { storage = std::make_unique<std::uint8_t[]>(length); }

/// The view is detached when the module's memory grows.
ByteView view_buffer(std::size_t length) {
  return ByteView(val(emscripten::typed_memory_view(length, storage.get())));
}

/// Lets Embind encode a string, where JavaScript has no TextEncoder. The text must fit.
std::size_t write_text(const std::string& text) {
  std::memcpy(storage.get(), text.data(), text.size());
  return text.size();
}

template <typename Message>
void add_wording(ResultObject<Message>& object) {
  object.template field<&Wording::message>("message")
      .template field<&Wording::message_template>("template")
      .template field<&Wording::parts>("parts");
}

void bind_standard_types() {
  register_type<std::vector<int>>("number[]");
  register_type<std::vector<std::vector<int>>>("number[][]");
  register_type<std::vector<std::string>>("string[]");
  register_optional<int>();
  register_optional<std::string>();
  register_optional<std::vector<int>>();
}

void bind_grids() {
  emscripten::value_array<BoxShape>("BoxShape")
      .element(&BoxShape::rows)
      .element(&BoxShape::columns);
  register_optional<BoxShape>();
  register_type<ValueLists>("(number[] | null)[]");

  value_object<Grid> grid("Grid");
  grid.field("size", &Grid::size).field("cells", &Grid::cells).field("box", &Grid::box);
  optional_field<&Grid::marks>(grid, "marks");
  register_optional<Grid>();

  register_type<std::vector<Element>>(
      "(number | string | null | false | (number | string | null | false)[])[]");
  value_object<Array> array("MixedArray");
  array.field("elements", &Array::elements).field("size", &Array::size).field("box", &Array::box);
  optional_field<&Array::marks>(array, "marks");

  register_type<AnyGrid>("string | Grid | MixedArray | null");
  register_optional<AnyGrid>();
}

void bind_messages() {
  register_type<std::vector<Part>>("Record<string, number | string>");
  ResultObject<Note>("Note").field<&Note::code>("code").field<&Note::message>("message");
  register_type<std::vector<Note>>("Note[]");

  register_names<Error::Input>();
  ResultObject<Error> error("InputError");
  error.field<&Error::code>("code")
      .field<&Error::input>("input")
      .field<&Error::line>("line")
      .field<&Error::column>("column")
      .field<&Error::cell>("cell")
      .field_unless_empty<&Error::fields>("fields");
  add_wording(error);
  register_optional<Error>();

  register_names<HouseType>();
  ResultObject<House>("House")
      .field<&House::type>("type")
      .field<&House::index>("index")
      .field<&House::cells>("cells");
  register_optional<House>();

  register_names<Violation::Kind>();
  ResultObject<Violation> violation("Violation");
  violation.field<&Violation::kind>("kind")
      .field<&Violation::value>("value")
      .field<&Violation::given>("given")
      .field<&Violation::expected>("expected")
      .field<&Violation::missing>("missing")
      .field<&Violation::house>("house")
      .field<&Violation::rule>("rule")
      .field<&Violation::type>("type")
      .field<&Violation::cells>("cells");
  add_wording(violation);
  register_type<std::vector<Violation>>("Violation[]");
}

}  // namespace

const Options& or_default(const std::optional<Options>& options) {
  static const Options defaults;
  return options ? *options : defaults;
}

bool has_details(const Reading& reading) {
  return reading.error || reading.puzzle || reading.info || !reading.alphabet.empty() ||
         !reading.marks.empty() || !reading.notes.empty();
}

void add_details(ResultObject<Reading>& details) {
  details.field<&Reading::error>("error")
      .field<&Reading::puzzle>("puzzle")
      .field<&Reading::notes>("notes")
      .field_unless_empty<&Reading::alphabet>("alphabet")
      .field_unless_empty<&Reading::marks>("marks");
  register_optional<Reading>();
}

void add_plain_options(value_object<Options>& options) {
  options.field("puzzle", &Options::puzzle)
      .field("solution", &Options::solution)
      .field("size", &Options::size)
      .field("box", &Options::box)
      .field("alphabet", &Options::alphabet)
      .field("diagonals", &Options::diagonals)
      .field("regions", &Options::regions);
  optional_field<&Options::extra_houses>(options, "extraHouses");
  register_optional<Options>();
}

EMSCRIPTEN_BINDINGS(common) {
  register_type<ByteView>("Uint8Array");
  function("resizeBuffer", resize_buffer);
  function("viewBuffer", view_buffer);
  function("writeText", write_text);
  bind_standard_types();
  bind_grids();
  bind_messages();
  register_names<Validation::Status>();
  register_names<ReadStatus>();
}

}  // namespace sudoku::bindings
