#pragma once

#include "core/model/Text.h"

#include <charconv>
#include <concepts>
#include <cstdint>

namespace propscope {

/// Appends JSON to a string and places the commas. It allocates nothing itself and ignores the locale.
///
///     json.beginObject().field("name", name).key("lines").beginArray().value(3).endArray().endObject();
class JsonWriter {
public:
    /// Indented output ends with a line feed.
    enum class Layout : std::uint8_t { Compact, Indented };

    explicit JsonWriter(std::string& output, Layout layout = Layout::Compact) : m_output(output), m_layout(layout) {}

    JsonWriter& beginObject() { return open('{'); }
    JsonWriter& endObject() { return close('}'); }
    JsonWriter& beginArray() { return open('['); }
    JsonWriter& endArray() { return close(']'); }

    /// `name` is one of our own, so it is not escaped.
    JsonWriter& key(Text name)
    {
        separate();
        m_output += '"';
        m_output.append(name).append(m_layout == Layout::Compact ? Text("\":") : Text("\": "));
        m_place = Place::AfterKey;
        return *this;
    }

    /// Bytes that are not UTF-8 become U+FFFD.
    JsonWriter& value(Text text);
    JsonWriter& value(const char* text) { return value(Text(text)); }
    JsonWriter& value(bool truth) { return raw(truth ? Text("true") : Text("false")); }
    /// The shortest form that reads back exactly. JSON has no NaN or infinity: they become null.
    JsonWriter& value(double number);
    JsonWriter& value(std::integral auto number)
    {
        char digits[24];
        return raw({digits, std::to_chars(digits, digits + sizeof digits, number).ptr});
    }
    JsonWriter& null() { return raw("null"); }
    /// A value, or a key with its value, that is JSON already.
    JsonWriter& raw(Text json)
    {
        separate();
        m_output.append(json);
        m_place = Place::AfterValue;
        return *this;
    }

    template <typename Value>
    JsonWriter& field(Text name, const Value& content)
    {
        return key(name).value(content);
    }
    /// Writes nothing for empty text.
    JsonWriter& optionalField(Text name, Text text) { return text.empty() ? *this : field(name, text); }

    /// Starts the next item on a line of its own, so that compact output can be searched and compared by line.
    JsonWriter& onNewLine()
    {
        m_wantsNewLine = true;
        return *this;
    }

private:
    enum class Place : std::uint8_t { First, AfterKey, AfterValue };

    void separate()
    {
        if (m_place == Place::AfterValue)
            m_output += ',';
        if (m_wantsNewLine || (m_layout == Layout::Indented && m_place != Place::AfterKey && m_depth > 0))
            breakLine();
    }
    JsonWriter& open(char bracket)
    {
        separate();
        m_output += bracket;
        m_place = Place::First;
        ++m_depth;
        return *this;
    }
    JsonWriter& close(char bracket);
    void breakLine();

    std::string& m_output;
    Layout m_layout;
    Place m_place = Place::First;
    bool m_wantsNewLine = false;
    std::size_t m_depth = 0;
};

} // namespace propscope
