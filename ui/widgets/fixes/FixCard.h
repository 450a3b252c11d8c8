#pragma once

#include "core/edits/Fix.h"
#include "ui/widgets/parts/Card.h"

#include <QCoreApplication>

namespace propscope::ui {

class ChipFlow;
class FixApplier;

/// What a fix does, then each of its edits with its place and a preview. Apply goes to the window's FixApplier, which
/// also holds the Undo: once a fix has worked, its card is gone.
class FixCard : public Card {
    Q_DECLARE_TR_FUNCTIONS(FixCard)

public:
    explicit FixCard(const Fix& fix);

private:
    void addButtons(const Fix& fix);
    void addButton(ChipFlow& row, const QString& title, const char* name, const Fix& fix,
                   void (FixApplier::*action)(const Fix&));
};

} // namespace propscope::ui
