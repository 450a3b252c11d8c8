#include "core/targeting/text/Numbers.h"

#include "core/base/QtText.h"

#include <QLocale>

#include <glm/ext/quaternion_geometric.hpp>

#include <cmath>

namespace propscope::targeting {
namespace {

bool isInRange(double number)
{
    return std::abs(number) <= kLargestNumber;
}

std::unexpected<Message> notANumber(Text text, Text field)
{
    return std::unexpected(Message(Phrase("not-a-number", "%1: \"%2\" is not a number."), field, excerptOf(text)));
}

} // namespace

Result<double> checkedNumber(double number, Text field)
{
    if (!std::isfinite(number))
        return std::unexpected(Message(Phrase("number-not-finite", "%1: NaN and infinity are not allowed."), field));
    if (!isInRange(number))
        return std::unexpected(
            Message(Phrase("number-too-large", "%1: the number is too large; the limit is 1e15."), field));
    return number;
}

Result<double> parseNumber(Text text, Text field)
{
    QString digits = toQString(text).trimmed().replace(QChar(0x2212), '-');
    // C++ literals, such as 1.5f.
    if (digits.contains('.') && digits.endsWith('f'))
        digits.chop(1);
    bool valid = false;
    const double number = digits.toDouble(&valid);
    if (!valid && !std::isinf(number))
        return notANumber(text, field);
    return checkedNumber(number, field);
}

Result<double> parseTypedNumber(Text text, Text field, const QLocale& locale)
{
    // Full-width digits are what an input method for Japanese or Chinese gives.
    QString digits = toQString(text).normalized(QString::NormalizationForm_KC).trimmed();
    const qsizetype comma = digits.indexOf(',');
    if (comma < 0)
        return parseNumber(digits.toStdString(), field);
    const bool mayGroup = locale.decimalPoint() != "," && digits.size() - comma == 4;
    if (mayGroup || digits.contains('.') || digits.count(',') > 1)
        return std::unexpected(
            Message(Phrase("grouped-number", "%1: write \"%2\" with one decimal mark and no separator for thousands."),
                    field, excerptOf(text)));
    bool valid = false;
    const double number = digits.replace(',', '.').toDouble(&valid);
    return valid ? checkedNumber(number, field) : notANumber(text, field);
}

Result<Rotator> checkedQuaternion(const std::array<double, 4>& parts, Text field)
{
    constexpr double shortest = 1e-4;
    const Quaternion quaternion(parts[3], parts[0], parts[1], parts[2]);
    if (glm::length(quaternion) < shortest)
        return std::unexpected(
            Message(Phrase("zero-quaternion", "%1: a zero quaternion is no rotation. The identity has W=1."), field));
    return toExactRotator(glm::normalize(quaternion));
}

bool isUsable(const Placement& placement)
{
    const auto& [location, rotation, scale] = placement;
    return std::ranges::all_of(std::array{location.x, location.y, location.z, rotation.pitch, rotation.yaw,
                                          rotation.roll, scale.x, scale.y, scale.z},
                               isInRange);
}

std::string fixedNumber(double number, int decimals)
{
    std::string text = QByteArray::number(number, 'f', decimals).toStdString();
    if (text.starts_with('-') && text.find_first_not_of("-0.") == std::string::npos)
        text.erase(0, 1);
    return text;
}

std::string shortNumber(double number, int decimals)
{
    std::string text = fixedNumber(number, decimals);
    if (text.contains('.')) {
        text.erase(text.find_last_not_of('0') + 1);
        if (text.ends_with('.'))
            text.pop_back();
    }
    return text;
}

std::string excerptOf(Text text)
{
    constexpr qsizetype longest = 40;
    const QString start = toQString(trimmed(text).substr(0, 8 * longest)).simplified();
    return (start.size() > longest ? start.left(longest) + "..." : start).toStdString();
}

} // namespace propscope::targeting
