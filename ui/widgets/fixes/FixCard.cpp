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
    auto* title = new Paragraph(fix.message.translated());
    column().addWidget(title);
    if (!fix.textEdits.empty())
        addButtons(fix);
    for (const TextEdit& edit : fix.textEdits) {
        // A single edit's place ends the title, which keeps the card short.
        Paragraph* place = fix.textEdits.size() == 1 ? title : new Paragraph({});
        place->append((place == title ? "  " : "") + toQString(edit.place()).section(u'/', -1), TextStyle::Aside);
        place->setToolTip(plainToolTip(toQString(edit.place())));
        if (place != title)
            column().addWidget(place);
        std::ptrdiff_t growth = 0;
        column().addWidget(createDiffBlock(toQString(edit.preview(growth))));
    }
}

void FixCard::addButtons(const Fix& fix)
{
    auto* row = new ChipFlow;
    const bool hasOneEdit = fix.textEdits.size() == 1;
    if (fix.canBeApplied())
        addButton(*row, tr("Apply"), "applyFix", fix, &FixApplier::apply);
    // The lines of several places make no sense as one block.
    if (hasOneEdit || !fix.canBeApplied())
        row->add(new CopyButton(toQString(hasOneEdit ? fix.code : fix.diff)));
    if (fix.canBeApplied())
        addButton(*row, tr("Copy as patch"), "copyPatch", fix, &FixApplier::copyPatch);
    column().addWidget(row);
}

void FixCard::addButton(ChipFlow& row, const QString& title, const char* name, const Fix& fix,
                        void (FixApplier::*action)(const Fix&))
{
    auto* button = new Chip(title);
    button->setObjectName(name);
    connect(button, &Chip::clicked, this, [this, fix, action] {
        if (FixApplier* applier = FixApplier::of(*this))
            (applier->*action)(fix);
    });
    row.add(button);
}

} // namespace propscope::ui
