#include "core/readers/savedreport/JsonNode.h"

#include <charconv>
#include <limits>

namespace propscope::saved {

JsonNode JsonNode::operator[](Text key) const
{
    simdjson::dom::object object;
    if (!exists() || m_element->get(object) != simdjson::SUCCESS)
        fail(Phrase("report-not-object", "%1 is not an object."));
    simdjson::dom::element value;
    const bool found = object.at_key(key).get(value) == simdjson::SUCCESS && !value.is_null();
    return {found ? std::optional(value) : std::nullopt, this, key, 0};
}

JsonNode JsonNode::required(Text key) const
{
    const JsonNode node = (*this)[key];
    if (!node.exists())
        node.fail(Phrase("report-missing-field", "%1 is missing."));
    return node;
}

Text JsonNode::text() const
{
    Text value;
    if (exists() && m_element->get(value) != simdjson::SUCCESS)
        fail(Phrase("report-not-text", "%1 is not text."));
    return value;
}

Text JsonNode::name() const
{
    const Text value = text();
    if (value.empty())
        fail(Phrase("report-missing-field", "%1 is missing."));
    return value;
}

bool JsonNode::truth() const
{
    bool value = false;
    if (exists() && m_element->get(value) != simdjson::SUCCESS)
        fail(Phrase("report-not-boolean", "%1 is neither true nor false."));
    return value;
}

std::uint32_t JsonNode::number() const
{
    // Some tools write every number back with a decimal point.
    double value = 0;
    const bool isNumber = !exists() || m_element->get(value) == simdjson::SUCCESS;
    if (!isNumber || value < 0 || value > std::numeric_limits<std::int32_t>::max() ||
        value != static_cast<std::uint32_t>(value))
        fail(Phrase("report-not-number", "%1 is not a whole number from 0 up."));
    return static_cast<std::uint32_t>(value);
}

PropertyFlags JsonNode::flags() const
{
    if (!exists())
        return {};
    const Text digits = text();
    const char* end = digits.data() + digits.size();
    std::uint64_t bits = 0;
    if (!digits.starts_with("0x") ||
        std::from_chars(digits.data() + 2, end, bits, 16) != std::from_chars_result{end, {}})
        fail(Phrase("report-not-flags", "%1 is not 0x and 16 hex digits."));
    return PropertyFlags::fromBits(bits);
}

std::size_t JsonNode::indexIn(std::span<const Text> words) const
{
    const auto found = exists() ? std::ranges::find(words, text()) : words.begin();
    if (found == words.end())
        fail(Phrase("report-unknown-word", "%1 holds a word that this version of Propscope does not know."));
    return static_cast<std::size_t>(found - words.begin());
}

void JsonNode::fail(Phrase problem) const
{
    throw Damage{Message(problem, place())};
}

simdjson::dom::array JsonNode::list() const
{
    simdjson::dom::array items;
    if (m_element->get(items) != simdjson::SUCCESS)
        fail(Phrase("report-not-list", "%1 is not a list."));
    return items;
}

std::string JsonNode::place() const
{
    if (!m_parent)
        return {};
    const std::string outer = m_parent->place();
    if (m_key.empty())
        return concat(outer, "[", std::to_string(m_index), "]");
    return concat(outer, outer.empty() ? "" : ".", m_key);
}

} // namespace propscope::saved
