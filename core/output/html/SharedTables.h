#pragma once

#include "core/base/JsonWriter.h"
#include "core/base/Message.h"

#include <span>
#include <unordered_map>

namespace propscope::report {

/// Numbers distinct entries in the order of their first appearance.
class NumberedList {
public:
    std::size_t numberOf(Text entry);
    std::span<const Text> entries() const { return m_entries; }

private:
    struct Hash : std::hash<Text> {
        using is_transparent = void;
    };
    std::unordered_map<std::string, std::size_t, Hash, std::equal_to<>> m_numbers;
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
