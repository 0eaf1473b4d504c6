#include "core/text/containers/json_chat.hpp"

#include <string_view>

namespace sudoku::detail {

Chat find_chat(const JsonTree& tree, int index) {
  Chat chat;
  if (tree[index].kind != JsonNode::Kind::kArray) return chat;
  std::vector<int> prompts;
  for (int turn = index + 1; turn < tree[index].next; turn = tree[turn].next) {
    std::string_view speaker;
    int content = 0;
    if (tree[turn].kind != JsonNode::Kind::kObject) return {};
    tree.for_each_child(turn, [&](int member) {
      const std::string_view key = tree[member].key;
      if (key == "role" || key == "from") speaker = tree[member].text;
      if (key == "content" || key == "value" || key == "text" || key == "parts") content = member;
    });
    if (speaker.empty()) return {};
    if (content == 0) continue;
    if (speaker == "user" || speaker == "human") prompts.push_back(content);
    if (speaker == "assistant" || speaker == "gpt" || speaker == "model" || speaker == "ai") {
      chat.prompts.insert(chat.prompts.end(), prompts.begin(), prompts.end());
      prompts.clear();
      chat.reply = content;
    }
  }
  if (chat.reply == 0) chat.prompts = std::move(prompts);
  return chat;
}

}  // namespace sudoku::detail
