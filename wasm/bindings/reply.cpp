#include "wasm/bindings/reply.hpp"

#include <cstring>

namespace sudoku::detail::wasm {
namespace {

constexpr int kTagBits = 4;

int address_of(const void* pointer) { return reinterpret_cast<std::intptr_t>(pointer); }
int words_for(std::size_t bytes) { return static_cast<int>((bytes + 3) / 4); }

}  // namespace

int* Reply::add(const char* key, Tag tag, int count) {
  const int start = length_;
  length_ += 1 + count;
  if (length_ > std::ssize(words_)) words_.resize(2 * static_cast<std::size_t>(length_));
  words_[start] = address_of(key) << kTagBits | static_cast<int>(tag);
  return words_.data() + start + 1;
}

int Reply::finish() {
  close();
  return address_of(words_.data());
}

void Reply::add_number(const char* key, int number) { *add(key, Tag::kNumber, 1) = number; }
void Reply::add_flag(const char* key, bool flag) { *add(key, Tag::kFlag, 1) = flag ? 1 : 0; }
void Reply::add_name(const char* key, const char* name) {
  *add(key, Tag::kName, 1) = address_of(name);
}
void Reply::open_object(const char* key) { add(key, Tag::kObject); }
void Reply::open_list(const char* key) { add(key, Tag::kList); }
void Reply::close() { add(kItem, Tag::kEnd); }

void Reply::add_count(const char* key, std::uint64_t count) {
  std::memcpy(add(key, Tag::kCount, 2), &count, sizeof count);
}

void Reply::add_text(const char* key, std::string_view text) {
  int* const words = add(key, Tag::kText, 1 + words_for(text.size()));
  words[0] = static_cast<int>(text.size());
  std::memcpy(words + 1, text.data(), text.size());
}

void Reply::add_numbers(const char* key, std::span<const int> numbers) {
  int* words = add(key, Tag::kNumbers, 1 + static_cast<int>(numbers.size()));
  *words = static_cast<int>(numbers.size());
  for (const int number : numbers) *++words = number;
}

void Reply::add_values(const char* key, ValueSet values) {
  int* words = add(key, Tag::kNumbers, 1 + std::popcount(values));
  *words = std::popcount(values);
  for (; values != 0; values &= values - 1) *++words = least(values);
}

int* Reply::add_value_sets(const char* key, int count) {
  int* const words = add(key, Tag::kValueSets, 1 + count);
  words[0] = count;
  return words + 1;
}

void Reply::open_report(int index, int line, const char* status) {
  int* const words = add(kItem, Tag::kReport, 3);
  words[0] = index;
  words[1] = line;
  words[2] = address_of(status);
}

void Reply::add_grid(const char* key, const Grid& grid, BoxShape box) {
  int* const words = add(key, Tag::kGrid, 3 + words_for(grid.cell_count()));
  words[0] = grid.size;
  words[1] = box.rows;
  words[2] = box.columns;
  std::memcpy(words + 3, grid.values.data(), grid.cell_count());
}

}  // namespace sudoku::detail::wasm
