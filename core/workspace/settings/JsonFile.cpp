#include "core/workspace/settings/JsonFile.h"

#include "core/base/Decode.h"
#include "core/base/QtText.h"

#include <QDir>
#include <QFile>
#include <QJsonDocument>

namespace propscope {
namespace {

constexpr qint64 kLargestJsonFile = qint64{32} << 20;

/// Overwrites comments and trailing commas with spaces, so that offsets and lines stay as they are.
void blankExtensions(std::string& text)
{
    std::size_t comma = std::string::npos;
    for (std::size_t at = 0; at < text.size(); ++at) {
        const Text rest = Text(text).substr(at);
        if (rest.starts_with("//") || rest.starts_with("/*")) {
            const Text closer = rest[1] == '/' ? "\n" : "*/";
            const std::size_t end = at + std::min(rest.find(closer, 2), rest.size() - closer.size()) + closer.size();
            for (; at < end; ++at)
                text[at] = text[at] == '\n' ? '\n' : ' ';
            --at;
            continue;
        }
        if (isSpace(text[at]))
            continue;
        if ((text[at] == '}' || text[at] == ']') && comma != std::string::npos)
            text[comma] = ' ';
        comma = text[at] == ',' ? at : std::string::npos;
        if (text[at] == '"') {
            for (++at; at < text.size() && text[at] != '"'; ++at)
                at += text[at] == '\\' ? 1 : 0;
        }
    }
}

} // namespace

std::expected<JsonFile, Message> JsonFile::read(const QString& path)
{
    JsonFile json;
    json.m_path = QDir::toNativeSeparators(path).toStdString();
    QFile file(path);
    if (!file.open(QIODevice::ReadOnly))
        return std::unexpected(
            Message(Phrase("unreadable-file", "Cannot read %1: %2"), json.m_path, file.errorString().toStdString()));
    if (file.size() > kLargestJsonFile)
        return std::unexpected(Message(Phrase("invalid-json", "%1 is over 32 MB, and so was not read."), json.m_path));
    std::string storage;
    json.m_text = decodeText(viewOf(file.readAll()), storage);
    blankExtensions(json.m_text);

    QJsonParseError error;
    const QJsonDocument document = QJsonDocument::fromJson(QByteArray::fromStdString(json.m_text), &error);
    if (error.error != QJsonParseError::NoError)
        return std::unexpected(Message(Phrase("invalid-json", "%1: not valid JSON: %2."),
                                       json.placeAt(static_cast<std::size_t>(std::max(error.offset - 1, 0))),
                                       error.errorString().toStdString()));
    if (!document.isObject())
        return std::unexpected(Message(Phrase("invalid-json", "%1: expected a JSON object."), json.placeAt(0)));
    json.m_root = document.object();
    return json;
}

std::string JsonFile::placeOf(const QString& text) const
{
    const std::size_t offset = m_text.find(concat("\"", text.toStdString(), "\""));
    return offset == std::string::npos ? m_path : placeAt(offset);
}

std::string JsonFile::placeAt(std::size_t offset) const
{
    return concat(m_path, ":", std::to_string(1 + std::ranges::count(Text(m_text).substr(0, offset), '\n')));
}

} // namespace propscope
