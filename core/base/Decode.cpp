#include "core/base/Decode.h"

#include "core/base/QtText.h"

#include <QStringDecoder>
#include <QStringEncoder>

#include <simdjson.h>

namespace propscope {
namespace {

constexpr Text kUtf8 = "UTF-8";

std::string qtNameOf(Text setting)
{
    if (equalsIgnoringCase(setting, "system"))
        return QStringConverter::nameForEncoding(QStringConverter::System);
    return std::string(setting.empty() ? kUtf8 : setting);
}

bool endsLinesInCarriageReturns(Text text)
{
    Text firstLine = text.substr(0, text.find('\n'));
    const bool hasLineFeed = firstLine.size() < text.size();
    while (hasLineFeed && firstLine.ends_with('\r'))
        firstLine.remove_suffix(1);
    return firstLine.contains('\r');
}

} // namespace

TextEncoding::TextEncoding(Text bytes, Text setting) : m_name(qtNameOf(setting)), m_body(bytes)
{
    if (const auto marked = QStringConverter::encodingForData(QByteArrayView(bytes))) {
        m_name = QStringConverter::nameForEncoding(*marked);
        // Some tools put a second mark before the first.
        const QByteArray mark = QStringEncoder(*marked).encode(u"\ufeff");
        for (; m_body.starts_with(viewOf(mark)); m_markSize += viewOf(mark).size())
            m_body.remove_prefix(viewOf(mark).size());
    }
}

bool TextEncoding::isKnown(Text setting)
{
    return QStringDecoder(qtNameOf(setting).c_str()).isValid();
}

TextEncoding::Decoded TextEncoding::convert(Text bytes, std::string& storage) const
{
    if (m_name == kUtf8 && simdjson::validate_utf8(bytes))
        return {bytes};
    using enum QStringConverter::Flag;
    QStringDecoder decoder(m_name.c_str(), QStringConverter::Flags(Stateless) | ConvertInitialBom);
    storage = QString(decoder(QByteArrayView(bytes))).toStdString();
    return {storage, !decoder.hasError()};
}

TextEncoding::Decoded TextEncoding::decode(std::string& storage) const
{
    const Decoded decoded = convert(m_body, storage);
    if (!endsLinesInCarriageReturns(decoded.text))
        return decoded;
    std::string mended(decoded.text);
    for (std::size_t i = 0; i < mended.size(); ++i) {
        if (mended[i] == '\r' && (i + 1 == mended.size() || mended[i + 1] != '\n'))
            mended[i] = '\n';
    }
    return {storage = std::move(mended), decoded.isWhole};
}

std::optional<std::string> TextEncoding::encode(Text text) const
{
    QStringEncoder encoder(m_name.c_str(), QStringConverter::Flag::Stateless);
    const std::string bytes = QByteArray(encoder(toQString(text))).toStdString();
    // Not every encoder of Qt's reports the characters that it replaced.
    std::string storage;
    return convert(bytes, storage).text == text ? std::optional(bytes) : std::nullopt;
}

Text decodeText(Text bytes, std::string& storage, Text setting)
{
    return TextEncoding(bytes, setting).decode(storage).text;
}

} // namespace propscope
