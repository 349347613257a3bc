#include "host/recording/message_finder.hpp"

#include <algorithm>
#include <utility>

namespace rally {

void MessageFinder::Found::read_on(const Stretch& stretch, std::uint64_t number,
                                   const MessageFilter& filter) {
  const auto take = [&](SerialDecoder& decoder, ByteView bytes, BoardTime time, bool to_board) {
    for (const std::uint8_t byte : bytes) {
      const SerialDecoder::Result result = decoder.feed(byte);
      if (result == SerialDecoder::Result::incomplete) {
        continue;
      }
      MessageRow row{number << 32 | frames++, time, to_board};
      if (result == SerialDecoder::Result::packet) {
        Packet& packet = row.packet.emplace(decoder.packet());
        packet.payload = row.is_private() ? decltype(packet.payload){} : packet.payload;
      }
      if (passes(filter, row)) {
        rows.push_back(row);
      }
    }
  };
  while (pieces < stretch.pieces.size() || sent < stretch.sent.size()) {
    if (sent < stretch.sent.size() && stretch.sent[sent].pieces_before <= pieces) {
      SerialDecoder to_board;
      take(to_board, stretch.sent[sent].bytes, stretch.sent[sent].time, true);
      ++sent;
    } else {
      take(from_board, stretch.piece(pieces), stretch.pieces[pieces].time, false);
      ++pieces;
    }
  }
}

void MessageFinder::ask(const std::optional<MessageQuery>& query) {
  if (!query || !query_ || query->filter != query_->filter) {
    found_.clear();
  }
  query_ = query;
  searching_ = false;
}

const MessageFinder::Found* MessageFinder::found_in(const History& history, std::size_t number) {
  if (!found_.contains(number) && reads_left_-- <= 0) {
    return nullptr;
  }
  Found& found = found_[number];
  if (!found.complete) {
    found.read_on(*history.stretch(number), number, query_->filter);
    found.complete = number + 1 < history.seek_places().size();
  }
  found.needed = true;
  return &found;
}

void MessageFinder::gather_before(const History& history, BoardTime time, MessagePage& page) {
  for (std::size_t number = history.stretch_at(time) + 1;
       number-- > 0 && page.rows.size() < reach;) {
    const Found* found = found_in(history, number);
    if (found == nullptr) {
      page.searching_at = history.seek_places()[number].time;
      break;
    }
    auto row = std::ranges::upper_bound(found->rows, time, {}, &MessageRow::time);
    while (row != found->rows.begin() && page.rows.size() < reach) {
      page.rows.push_back(*--row);
    }
  }
  std::ranges::reverse(page.rows);
}

void MessageFinder::gather_after(const History& history, BoardTime time, MessagePage& page) {
  const std::size_t most = page.rows.size() + reach;
  for (std::size_t number = history.stretch_at(time);
       number < history.seek_places().size() && page.rows.size() < most; ++number) {
    const Found* found = found_in(history, number);
    if (found == nullptr) {
      page.searching_at = page.searching_at.value_or(history.seek_places()[number].time);
      break;
    }
    auto row = std::ranges::upper_bound(found->rows, time, {}, &MessageRow::time);
    while (row != found->rows.end() && page.rows.size() < most) {
      page.rows.push_back(*row++);
    }
  }
}

std::shared_ptr<const MessagePage> MessageFinder::page(const History& history, BoardTime cursor) {
  if (!query_) {
    return nullptr;
  }
  reads_left_ = 2;
  auto page = std::make_shared<MessagePage>(MessagePage{*query_});
  gather_before(history, query_->around.value_or(cursor), *page);
  if (query_->around) {
    gather_after(history, *query_->around, *page);
  }
  std::erase_if(found_, [](const auto& entry) { return !entry.second.needed; });
  for (auto& [number, found] : found_) {
    found.needed = false;
  }
  searching_ = page->searching_at.has_value();
  return page;
}

}  // namespace rally
