// A list that only grows, and whose items so far can be handed to another thread without copying.
#pragma once

#include <algorithm>
#include <memory>
#include <span>
#include <utility>
#include <vector>

namespace rally {

// The items that a `SharedList` had at one moment. They never change.
template <class Item>
struct SharedItems {
  std::shared_ptr<const void> owner;
  std::span<const Item> items;
};

template <class Item>
class SharedList {
 public:
  SharedList() = default;
  SharedList(SharedList&&) noexcept = default;
  SharedList& operator=(SharedList&&) noexcept = default;

  // It writes only behind what has been shared, and leaves a full block to those who hold it.
  void add(const Item& item) {
    if (block_->size() == block_->capacity()) {
      auto larger = std::make_shared<std::vector<Item>>();
      larger->reserve(std::max<std::size_t>(16, 2 * block_->size()));
      larger->assign(block_->begin(), block_->end());
      block_ = std::move(larger);
    }
    block_->push_back(item);
  }

  [[nodiscard]] std::span<const Item> items() const { return *block_; }
  [[nodiscard]] SharedItems<Item> share() const { return {block_, items()}; }

 private:
  std::shared_ptr<std::vector<Item>> block_ = std::make_shared<std::vector<Item>>();
};

}  // namespace rally
