#include "ui/matrix/SearchMarks.h"

#include "core/base/QtText.h"
#include "ui/widgets/theme/Theme.h"

#include <QPainter>

namespace propscope::ui {

QStringList searchedWords(Text search)
{
    QStringList words = toQString(search).replace("::", " ").replace(u'.', u' ').split(u' ', Qt::SkipEmptyParts);
    words.removeIf([](const QString& word) { return word.size() < 2 || word.contains(u':') || word.startsWith(u'-'); });
    return words;
}

void paintSearchedWords(QPainter& painter, const QRect& area, const QString& text, const QStringList& words,
                        const QPalette& palette)
{
    for (const QString& word : words) {
        const qsizetype start = text.indexOf(word, 0, Qt::CaseInsensitive);
        if (start < 0)
            continue;
        QColor colour = toneColour(Tone::Unsure, palette);
        colour.setAlphaF(0.22F);
        const QFontMetrics metrics = painter.fontMetrics();
        painter.fillRect(area.left() + metrics.horizontalAdvance(text.first(start)), area.top() + 3,
                         metrics.horizontalAdvance(text.mid(start, word.size())), area.height() - 6, colour);
    }
}

QString hiddenMatchOf(const Property& property, const QStringList& words)
{
    for (const QString& word : words) {
        if (toQString(property.name()).contains(word, Qt::CaseInsensitive))
            continue;
        for (const Text key :
             {"DisplayName", "ReplicatedUsing", "BlueprintGetter", "BlueprintSetter", "Getter", "Setter", "Category"}) {
            const Entry* entry = property.decl->markup.specifierOrMeta(key);
            if (entry && toQString(entry->value).contains(word, Qt::CaseInsensitive))
                return toQString(entry->value);
        }
    }
    return {};
}

} // namespace propscope::ui
