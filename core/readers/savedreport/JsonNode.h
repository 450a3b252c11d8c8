#pragma once

#include "core/readers/savedreport/Vocabulary.h"

#include <simdjson.h>

namespace propscope::saved {

/// Thrown from any depth of a report, and caught by readSavedReport.
struct Damage {
    Message message;
};

/// A JSON value that knows its place, so that it can say where a report is damaged. A field that is absent or null
/// reads as empty. A node must not outlive the one it came from.
class JsonNode {
public:
    explicit JsonNode(simdjson::dom::element root) : m_element(root) {}

    JsonNode operator[](Text key) const;
    JsonNode required(Text key) const;
    bool exists() const { return m_element.has_value(); }

    /// A view into the parser, which ends with the reading.
    Text text() const;
    /// Text that may not be empty.
    Text name() const;
    bool truth() const;
    std::uint32_t number() const;
    PropertyFlags flags() const;

    template <typename Enum>
    Enum word() const
    {
        return static_cast<Enum>(indexIn(Words<Enum>::all));
    }
    /// The position of this text among `words`; 0 if it is absent.
    std::size_t indexIn(std::span<const Text> words) const;

    template <typename Visit>
    void forEach(Visit visit) const
    {
        if (!exists())
            return;
        std::size_t index = 0;
        for (const simdjson::dom::element item : list())
            visit(JsonNode(item, this, {}, index++));
    }

    /// Such as `types[3].line`.
    std::string place() const;
    /// `problem` takes the place as its argument.
    [[noreturn]] void fail(Phrase problem) const;

private:
    JsonNode(std::optional<simdjson::dom::element> element, const JsonNode* parent, Text key, std::size_t index)
        : m_element(element), m_parent(parent), m_key(key), m_index(index)
    {
    }
    simdjson::dom::array list() const;

    std::optional<simdjson::dom::element> m_element;
    const JsonNode* m_parent = nullptr;
    /// Empty for an item of a list.
    Text m_key;
    std::size_t m_index = 0;
};

} // namespace propscope::saved
