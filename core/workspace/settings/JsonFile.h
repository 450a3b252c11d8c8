#pragma once

#include "core/model/Diagnostic.h"

#include <QJsonObject>

#include <expected>

namespace propscope {

/// A small JSON file that people edit: with a byte order mark or none, with comments and trailing commas, as the engine
/// accepts them.
class JsonFile {
public:
    static std::expected<JsonFile, Diagnostic> read(const QString& path);

    const QJsonObject& root() const { return m_root; }
    /// "path:line" of the first string with this text, for an error about a key or value.
    std::string placeOf(const QString& text) const;

private:
    std::string m_path;
    std::string m_text;
    QJsonObject m_root;
};

} // namespace propscope
