#include "ui/widgets/fixes/FixCard.h"

#include "core/base/QtText.h"
#include "ui/widgets/fixes/FixApplier.h"
#include "ui/widgets/parts/Chip.h"
#include "ui/widgets/parts/CodeBlocks.h"

#include <QBoxLayout>

namespace propscope::ui {

FixCard::FixCard(const Fix& fix)
{
    setObjectName("fixCard");
    setAccessibleName(fix.message.translated());
    column().setSpacing(3);
    column().addWidget(new Paragraph(fix.message.translated()));
    for (const TextEdit& edit : fix.textEdits) {
        auto* place = new Paragraph(toQString(edit.place()).section(u'/', -1), TextStyle::Aside);
        place->setSingleLine();
        place->setToolTip(plainToolTip(toQString(edit.place())));
        auto* row = new QHBoxLayout;
        row->setSpacing(4);
        row->addWidget(place, 1, Qt::AlignVCenter);
        if (&edit == &fix.textEdits.front())
            addButtons(*row, fix);
        column().addLayout(row);
        std::ptrdiff_t growth = 0;
        column().addWidget(createDiffBlock(toQString(edit.preview(growth))));
    }
}

void FixCard::addButtons(QHBoxLayout& row, const Fix& fix)
{
    const bool hasOneEdit = fix.textEdits.size() == 1;
    if (fix.canBeApplied())
        addButton(row, tr("Apply"), "applyFix", fix, &FixApplier::apply);
    // The lines of several places make no sense as one block.
    if (hasOneEdit || !fix.canBeApplied())
        row.addWidget(new CopyButton(toQString(hasOneEdit ? fix.code : fix.diff)));
    if (fix.canBeApplied())
        addButton(row, tr("Copy as patch"), "copyPatch", fix, &FixApplier::copyPatch);
}

void FixCard::addButton(QHBoxLayout& row, const QString& title, const char* name, const Fix& fix,
                        void (FixApplier::*action)(const Fix&))
{
    auto* button = new Chip(title);
    button->setObjectName(name);
    connect(button, &Chip::clicked, this, [this, fix, action] {
        if (FixApplier* applier = FixApplier::of(*this))
            (applier->*action)(fix);
    });
    row.addWidget(button);
}

} // namespace propscope::ui
