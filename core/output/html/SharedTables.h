#pragma once

#include "core/base/JsonWriter.h"
#include "core/base/Message.h"
#include "core/base/Pool.h"

#include <span>
#include <unordered_map>

namespace propscope::report {

/// Numbers distinct entries in the order of their first appearance.
class NumberedList {
public:
    std::size_t numberOf(Text entry);
    std::span<const Text> entries() const { return m_entries; }

private:
    struct Slot {
        std::uint32_t hash = 0;
        /// Counts from 1, so that 0 is a free slot.
        std::uint32_t ordinal = 0;
    };
    void grow();

    /// Open addressing: a node for each entry took an eighth of an engine-sized report's time.
    std::vector<Slot> m_slots;
    Pool m_pool;
    std::vector<Text> m_entries;
};

/// The texts and phrases that one part of the page's data refers to by number. Text 0 is empty.
class SharedTables {
public:
    SharedTables() { m_texts.numberOf({}); }

    std::size_t text(Text content) { return m_texts.numberOf(content); }
    /// A list of the phrase's number and its arguments. One that is among `ownNames` is written as -1 less its position
    /// there, so that properties with the same reasons have the same data.
    void writeMessage(JsonWriter& json, const Message& message, std::span<const Text> ownNames = {});
    /// The fields "texts" and "phrases".
    void writeFields(JsonWriter& json) const;

private:
    NumberedList m_texts;
    /// By the address of the English text.
    std::unordered_map<const char*, std::size_t> m_phraseNumbers;
    std::vector<Phrase> m_phrases;
};

} // namespace propscope::report
