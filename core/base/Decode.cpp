#include "core/base/Decode.h"

#include "core/base/LegacyCodePage.h"

#include <QStringDecoder>

#include <optional>

namespace propscope {
namespace {

using namespace std::string_view_literals;

/// Source text is mostly ASCII, so without a mark the zero bytes give UTF-16 away.
std::optional<QStringConverter::Encoding> wideEncodingOf(Text bytes)
{
    if (bytes.starts_with("\xff\xfe\0\0"sv))
        return QStringConverter::Utf32LE;
    if (bytes.starts_with("\0\0\xfe\xff"sv))
        return QStringConverter::Utf32BE;
    if (bytes.starts_with("\xff\xfe"))
        return QStringConverter::Utf16LE;
    if (bytes.starts_with("\xfe\xff"))
        return QStringConverter::Utf16BE;
    if (bytes.size() < 4 || (bytes[0] == 0) != (bytes[2] == 0) || (bytes[1] == 0) != (bytes[3] == 0) ||
        (bytes[0] == 0) == (bytes[1] == 0))
        return std::nullopt;
    return bytes[1] == 0 ? QStringConverter::Utf16LE : QStringConverter::Utf16BE;
}

Text asUtf8(Text bytes, std::string& storage)
{
    if (const auto wide = wideEncodingOf(bytes)) {
        QStringDecoder decoder(*wide);
        return storage = QString(decoder(QByteArrayView(bytes))).toStdString();
    }
    constexpr Text mark = "\xef\xbb\xbf";
    while (bytes.starts_with(mark))
        bytes.remove_prefix(mark.size());
    if (QByteArrayView(bytes).isValidUtf8())
        return bytes;
    return storage = decodeLegacyText(bytes).toStdString();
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

Text decodeText(Text bytes, std::string& storage)
{
    const Text text = asUtf8(bytes, storage);
    if (!endsLinesInCarriageReturns(text))
        return text;
    std::string mended(text);
    for (std::size_t i = 0; i < mended.size(); ++i) {
        if (mended[i] == '\r' && (i + 1 == mended.size() || mended[i + 1] != '\n'))
            mended[i] = '\n';
    }
    return storage = std::move(mended);
}

} // namespace propscope
