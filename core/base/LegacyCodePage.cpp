#include "core/base/LegacyCodePage.h"

#include <QStringDecoder>

#include <uchardet/uchardet.h>

#include <memory>
#include <optional>

namespace propscope {
namespace {

bool isHigh(char byte)
{
    return static_cast<unsigned char>(byte) >= 0x80;
}

struct Sample {
    /// The lines that are not UTF-8. The code around them would only mislead a detector.
    std::string bytes;
    std::size_t lines = 0;
    std::size_t utf8Lines = 0;
};

Sample sampleOf(Text bytes)
{
    constexpr std::size_t enough = 16 * std::size_t{1024};
    Sample sample;
    while (!bytes.empty() && sample.bytes.size() < enough) {
        const Text line = takeUntil(bytes, '\n');
        if (!QByteArrayView(line).isValidUtf8()) {
            sample.bytes.append(line.substr(0, enough)).append("\n");
            ++sample.lines;
        } else if (std::ranges::any_of(line, isHigh)) {
            ++sample.utf8Lines;
        }
    }
    return sample;
}

std::optional<QString> decodeStrictly(Text bytes, const char* codePage)
{
    QStringDecoder decoder(codePage);
    if (!decoder.isValid())
        return std::nullopt;
    QString text = decoder(QByteArrayView(bytes));
    if (decoder.hasError() || text.contains(QChar::ReplacementCharacter))
        return std::nullopt;
    return text;
}

/// Western text has its accents one at a time, among ASCII letters.
bool hasMostlyLoneHighBytes(Text bytes)
{
    std::size_t high = 0;
    std::size_t adjacent = 0;
    for (std::size_t i = 0; i < bytes.size(); ++i) {
        high += isHigh(bytes[i]) ? 1 : 0;
        adjacent += i > 0 && isHigh(bytes[i]) && isHigh(bytes[i - 1]) ? 1 : 0;
    }
    return adjacent * 5 < high;
}

std::string detectedCodePage(Text bytes)
{
    const std::unique_ptr<uchardet, decltype(&uchardet_delete)> detector(uchardet_new(), uchardet_delete);
    uchardet_handle_data(detector.get(), bytes.data(), bytes.size());
    uchardet_data_end(detector.get());
    const std::string name = lowered(uchardet_get_charset(detector.get()));
    return name == "uhc" || name == "euc-kr" ? "windows-949" : name;
}

/// The share of the non-ASCII characters for which `isTypical` holds, or zero if the code page does not fit.
template <typename Predicate>
double typicalShare(Text bytes, const char* codePage, Predicate isTypical)
{
    double all = 0;
    double typical = 0;
    for (const QChar character : decodeStrictly(bytes, codePage).value_or(QString())) {
        all += character.unicode() >= 0x80 ? 1 : 0;
        typical += character.unicode() >= 0x80 && isTypical(character) ? 1 : 0;
    }
    return all > 0 ? typical / all : 0;
}

/// uchardet needs more text than a comment or two, so what is unmistakable is settled first.
std::string codePageOf(Text sample)
{
    if (hasMostlyLoneHighBytes(sample))
        return "windows-1252";
    const auto isKana = [](QChar c) { return c.unicode() >= 0x3041 && c.unicode() <= 0x30ff; };
    if (typicalShare(sample, "Shift_JIS", isKana) > 0.1)
        return "Shift_JIS";
    if (typicalShare(sample, "windows-949", [](QChar c) { return c.script() == QChar::Script_Hangul; }) > 0.9 &&
        typicalShare(sample, "Shift_JIS", [](QChar c) { return c.script() == QChar::Script_Han; }) < 0.9)
        return "windows-949";
    std::string detected = detectedCodePage(sample);
    const bool detectedWestern = detected == "windows-1252" || detected.starts_with("iso-8859");
    if (!detected.empty() && !detectedWestern && decodeStrictly(sample, detected.c_str()))
        return detected;
    const auto isFullWidth = [](QChar c) { return c.script() == QChar::Script_Han || c.isPunct(); };
    for (const char* candidate : {"Shift_JIS", "GB18030"}) {
        if (typicalShare(sample, candidate, isFullWidth) > 0.9)
            return candidate;
    }
    return "windows-1252";
}

} // namespace

QString decodeLegacyText(Text bytes)
{
    const Sample sample = sampleOf(bytes);
    // Mostly UTF-8 with a stray byte, or edited in two programs: keep the lines that are UTF-8 as they are.
    const bool mixed = sample.utf8Lines >= sample.lines;
    QStringDecoder decoder(codePageOf(sample.bytes).c_str());
    if (!decoder.isValid())
        decoder = QStringDecoder(QStringConverter::Latin1);
    QString text;
    text.reserve(static_cast<qsizetype>(bytes.size()));
    while (!bytes.empty()) {
        // Line by line, so that a broken character cannot swallow a line end.
        const bool hasLineEnd = bytes.contains('\n');
        const QByteArrayView line(takeUntil(bytes, '\n'));
        const bool isUtf8 = mixed ? line.isValidUtf8() : std::none_of(line.begin(), line.end(), isHigh);
        text += isUtf8 ? QString::fromUtf8(line) : QString(decoder(line));
        if (!isUtf8)
            decoder.resetState();
        if (hasLineEnd)
            text += '\n';
    }
    return text;
}

} // namespace propscope
