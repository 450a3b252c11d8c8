#include "ui/widgets/Eliding.h"

#include <QFontMetrics>

#include <algorithm>

namespace propscope::ui {
namespace {

/// So many characters from the first difference on are enough to tell two names apart at a glance.
constexpr qsizetype kTellingLength = 5;
/// A shorter beginning says nothing.
constexpr qsizetype kShortestHead = 3;

qsizetype firstDifference(const QString& name, const QStringList& neighbours)
{
    qsizetype latest = 0;
    for (const QString& neighbour : neighbours) {
        if (neighbour != name)
            latest = std::max<qsizetype>(latest, std::ranges::mismatch(name, neighbour).in1 - name.begin());
    }
    return std::min(latest, name.size() - 1);
}

qsizetype startOfWord(const QString& name, qsizetype position)
{
    qsizetype start = position;
    while (start > 0 && position - start < 2 * kTellingLength && !name[start].isUpper() && name[start - 1] != u'_')
        --start;
    return start > 0 && name[start].isLowSurrogate() ? start - 1 : start;
}

} // namespace

QString elidedAmong(const QString& name, const QStringList& neighbours, const QFontMetrics& metrics, int width)
{
    QString beginning = metrics.elidedText(name, Qt::ElideRight, width);
    if (beginning == name)
        return name;
    const qsizetype difference = firstDifference(name, neighbours);
    const qsizetype start = startOfWord(name, difference);
    if (beginning.size() > difference + kTellingLength || start <= kShortestHead)
        return beginning;
    const QString tail = name.sliced(start);
    const QString head = metrics.elidedText(name.first(start), Qt::ElideRight, width - metrics.horizontalAdvance(tail));
    if (head.size() > kShortestHead)
        return head + tail;
    return metrics.elidedText(u'…' + tail, Qt::ElideRight, width);
}

} // namespace propscope::ui
