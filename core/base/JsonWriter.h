#pragma once

#include "core/base/Text.h"

#include <charconv>
#include <concepts>
#include <cstdint>
#include <cstring>
#include <utility>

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
    JsonWriter& key(Text name) { return writeKey(name.data(), name.size()); }
    /// With its length known, a literal is copied without a call.
    template <std::size_t Size>
    JsonWriter& key(const char (&name)[Size])
    {
        return writeKey(name, std::integral_constant<std::size_t, Size - 1>());
    }

    /// Bytes that are not UTF-8 become U+FFFD.
    JsonWriter& value(Text text);
    JsonWriter& value(const char* text) { return value(Text(text)); }
    JsonWriter& value(bool truth) { return raw(truth ? Text("true") : Text("false")); }
    /// The shortest form that reads back exactly. JSON has no NaN or infinity: they become null.
    JsonWriter& value(double number);
    JsonWriter& value(std::integral auto number)
    {
        constexpr std::size_t mostDigits = 24;
        append(mostDigits, Place::AfterValue,
               [number](char* at) { return std::to_chars(at, at + mostDigits, number).ptr; });
        return *this;
    }
    JsonWriter& null() { return raw("null"); }
    /// A value, or a key with its value, that is JSON already.
    JsonWriter& raw(Text json)
    {
        append(json.size(), Place::AfterValue, [json](char* at) { return std::copy_n(json.data(), json.size(), at); });
        return *this;
    }

    JsonWriter& field(const auto& name, const auto& content) { return key(name).value(content); }
    /// Writes nothing for empty text.
    JsonWriter& optionalField(const auto& name, Text text) { return text.empty() ? *this : field(name, text); }

    /// Starts the next item on a line of its own, so that compact output can be searched and compared by line.
    JsonWriter& onNewLine()
    {
        m_wantsNewLine = true;
        return *this;
    }

private:
    enum class Place : std::uint8_t { First, AfterKey, AfterValue };

    /// Adds a separator and then up to `room` bytes, which `write` puts at a position; it returns their end. That is
    /// one test for room where appending piece by piece would make several calls.
    template <typename Write>
    void append(std::size_t room, Place next, Write write)
    {
        if (m_wantsNewLine || m_layout == Layout::Indented)
            separateByLine();
        const bool needsComma = std::exchange(m_place, next) == Place::AfterValue;
        const std::size_t used = m_output.size();
        m_output.resize_and_overwrite(used + 1 + room, [&](char* data, std::size_t) {
            data[used] = ',';
            return static_cast<std::size_t>(write(data + used + (needsComma ? 1 : 0)) - data);
        });
    }
    JsonWriter& writeKey(const char* name, auto size)
    {
        append(size + 4, Place::AfterKey, [name, size, spaced = m_layout == Layout::Indented](char* at) {
            *at++ = '"';
            std::memcpy(at, name, size);
            return std::copy_n("\": ", 3, at + size) - (spaced ? 0 : 1);
        });
        return *this;
    }
    JsonWriter& open(char bracket);
    JsonWriter& close(char bracket);
    void separateByLine();
    void breakLine();

    std::string& m_output;
    Layout m_layout;
    Place m_place = Place::First;
    bool m_wantsNewLine = false;
    std::size_t m_depth = 0;
};

} // namespace propscope
