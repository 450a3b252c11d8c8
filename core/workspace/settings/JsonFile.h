#pragma once

#include "core/base/Message.h"

#include <QJsonObject>

#include <expected>

namespace propscope {

/// A small JSON file that people edit: any encoding, with comments and trailing commas, as the engine accepts them.
class JsonFile {
public:
    /// The error names the file, the line and the cause.
    static std::expected<JsonFile, Message> read(const QString& path);

    const QJsonObject& root() const { return m_root; }
    /// "path:line" of the first string with this text, for an error about a key or value.
    std::string placeOf(const QString& text) const;

private:
    std::string placeAt(std::size_t offset) const;

    std::string m_path;
    std::string m_text;
    QJsonObject m_root;
};

} // namespace propscope
