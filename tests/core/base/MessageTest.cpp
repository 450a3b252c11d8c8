#include "core/base/Message.h"
#include "tests/support/Suite.h"

namespace propscope::test {

class MessageTest : public QObject {
    Q_OBJECT

private slots:
    void fillsPlacesInAnyOrder()
    {
        const Message message(Phrase("test", "%2 of %1 is %3"), "ALamp", 3, Phrase("test", "hidden"));
        QCOMPARE(message.english(), "3 of ALamp is hidden");
        QCOMPARE(message.translated(), "3 of ALamp is hidden");
    }

    void leavesPercentSignsInArgumentsAlone()
    {
        QCOMPARE(Message(Phrase("test", "%1 and %2"), "100%2", "x").english(), "100%2 and x");
    }
};

PROPSCOPE_SUITE(MessageTest)

} // namespace propscope::test

#include "MessageTest.moc"
