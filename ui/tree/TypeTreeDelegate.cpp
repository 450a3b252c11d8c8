#include "ui/tree/TypeTreeDelegate.h"

#include "ui/tree/TypeTreeModel.h"
#include "ui/widgets/Eliding.h"
#include "ui/widgets/Glyphs.h"
#include "ui/widgets/Metrics.h"
#include "ui/widgets/theme/Theme.h"

#include <QPainter>

namespace propscope::ui {
namespace {

struct KindBadge {
    char letter;
    Tone tone;
};

KindBadge badgeOf(const OutlineNode& node)
{
    if (!node.type)
        return {'?', Tone::Unsure};
    const bool own = node.kind == OutlineNode::Kind::Type;
    switch (node.type->kind()) {
    case TypeKind::Class:
        return node.type->isBlueprint() ? KindBadge{'B', Tone::Unsure}
                                        : KindBadge{'C', own ? Tone::Accent : Tone::Muted};
    case TypeKind::Struct: return {'S', own ? Tone::Good : Tone::Muted};
    case TypeKind::Interface: return {'I', Tone::Muted};
    case TypeKind::Enum: return {'E', Tone::Muted};
    default: return {'D', Tone::Muted};
    }
}

void paintNodeIcon(QPainter& painter, const QRect& area, const OutlineNode& node, const QStyleOptionViewItem& option)
{
    if (node.kind != OutlineNode::Kind::Type && node.kind != OutlineNode::Kind::Ancestor) {
        paintGlyph(painter, area, node.parent == kNoNode ? Glyph::Package : Glyph::Folder,
                   toneColour(Tone::Muted, option.palette));
        return;
    }
    const KindBadge badge = badgeOf(node);
    QColor tint = toneColour(badge.tone, option.palette);
    tint.setAlphaF(0.17F);
    painter.setRenderHint(QPainter::Antialiasing);
    painter.setPen(Qt::NoPen);
    painter.setBrush(tint);
    painter.drawRoundedRect(area, 3, 3);
    painter.setFont(boldFont(smallFont(option.font)));
    painter.setPen(toneColour(badge.tone, option.palette));
    painter.drawText(area, Qt::AlignCenter, QString(QChar(badge.letter)));
}

/// The siblings that come just before and after, which in a sorted tree are the most similar.
QStringList siblingNames(const QModelIndex& index)
{
    return {index.siblingAtRow(index.row() - 1).data().toString(),
            index.siblingAtRow(index.row() + 1).data().toString()};
}

/// Draws at the right end of `area`, and takes that much from it.
void paintTrailing(QPainter& painter, QRect& area, const QString& text)
{
    painter.drawText(area, Qt::AlignRight | Qt::AlignVCenter, text);
    area.setRight(area.right() - painter.fontMetrics().horizontalAdvance(text) - kCellPadding);
}

} // namespace

void TypeTreeDelegate::paint(QPainter* painter, const QStyleOptionViewItem& option, const QModelIndex& index) const
{
    const auto& model = static_cast<const TypeTreeModel&>(*index.model());
    const OutlineNode& node = model.outline()->nodes()[model.nodeAt(index)];
    const bool selected = option.state.testFlag(QStyle::State_Selected);
    painter->save();
    if (selected)
        painter->fillRect(option.rect, option.palette.highlight());
    if (option.state.testFlag(QStyle::State_HasFocus))
        paintFocusRing(*painter, option.rect, option.palette);

    const int side = option.fontMetrics.height() + 1;
    const QRect icon(option.rect.left() + 3, option.rect.top() + (option.rect.height() - side) / 2, side, side);
    paintNodeIcon(*painter, icon, node, option);

    QRect rest = option.rect.adjusted(side + 3 + kCellPadding, 0, -kCellPadding, 0);
    const QString name = index.data().toString();
    painter->setFont(smallFont(option.font));
    painter->setPen(selected ? option.palette.highlightedText().color() : toneColour(Tone::Muted, option.palette));
    if (const int count = index.data(TypeTreeModel::CountRole).toInt())
        paintTrailing(*painter, rest, QStringLiteral("%L1").arg(count));
    // The tooltip and the Why panel name the origin too, so it is the first thing to give way.
    const QString origin = index.data(TypeTreeModel::OriginRole).toString();
    const bool badgeSaysIt = badgeOf(node).letter == 'B' && node.type->format() == Format::Asset;
    if (!origin.isEmpty() && !badgeSaysIt && option.fontMetrics.horizontalAdvance(name + origin) < rest.width())
        paintTrailing(*painter, rest, origin);

    painter->setFont(node.parent == kNoNode ? boldFont(option.font) : option.font);
    if (!selected && node.kind != OutlineNode::Kind::Ancestor)
        painter->setPen(option.palette.text().color());
    painter->drawText(rest, Qt::AlignVCenter | Qt::TextSingleLine,
                      elidedAmong(name, siblingNames(index), painter->fontMetrics(), rest.width()));
    painter->restore();
}

QSize TypeTreeDelegate::sizeHint(const QStyleOptionViewItem& option, const QModelIndex& /*index*/) const
{
    return {characterWidth(option.fontMetrics) * 12, listRowHeight(option.fontMetrics)};
}

} // namespace propscope::ui
