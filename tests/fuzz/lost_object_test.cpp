// No input makes the index miss an object, so these tests take one out of it.
#include "document/loader.h"
#include "handlers/extended/encryptor.h"
#include "handlers/extended/reader.h"
#include "handlers/standard/standard.h"
#include "operations/read_back.h"
#include "plan/document_plan.h"
#include "plan/plan_runner.h"
#include "support/draft.h"
#include "support/files.h"

using namespace featherlock;

namespace {

struct LossFixture {
    LossFixture() {
        Draft draft;
        draft.addStream("data");
        draft.add("(text)");
        plain = memorySource(draft.finish().toStdString());
        protection.userPassword = Password(u"user");
        protection.kdfMemoryMib = Protection::minKdfMemoryMib;
    }

    std::shared_ptr<ObjectIndex> indexOf(const SourcePtr& file) const {
        Layout layout = readLayout(file, context);
        if (layout.encryption.empty())
            return loadDocument(layout, nullptr, context);
        Credentials credentials;
        credentials.password = protection.userPassword;
        const Access access = standard::unlock(Dictionary(layout.encryption),
                                               Dictionary(layout.xref.trailer), credentials);
        return loadDocument(layout, access.decryptor, context);
    }

    SourcePtr made(const std::shared_ptr<ObjectIndex>& document,
                   const std::shared_ptr<Encryptor>& encryptor) {
        const std::shared_ptr<Plan> plan = planDocument(document, encryptor, context);
        std::string bytes(plan->size(), '\0');
        runPlan(*plan, intoMemory(bytes.data()), context);
        return memorySource(std::move(bytes));
    }

    std::shared_ptr<Encryptor> aes() const {
        Protection standard = protection;
        standard.cipher = Cipher::Aes128;
        return standard::makeEncryptor(standard);
    }

    std::shared_ptr<Encryptor> ascon() const {
        return extended::makeEncryptor(protection, key, context);
    }

    Control control;
    OperationContext context{control};
    Protection protection;
    Secret key{std::string(FLC_FILE_KEY_BYTES, 'k')};
    SourcePtr plain;
};

void loseObject(ObjectIndex& document, std::uint32_t number) {
    REQUIRE(std::erase_if(document.objects,
                          [&](const Object& object) { return object.id.number == number; }) == 1);
}

} // namespace

TEST_CASE_METHOD(LossFixture, "No output is planned from an index that has lost an object") {
    const int way = GENERATE(range(0, 4));
    CAPTURE(way);
    const std::shared_ptr<ObjectIndex> document =
        way < 2    ? indexOf(plain)
        : way == 2 ? indexOf(made(indexOf(plain), aes()))
                   : extended::readDocument(made(indexOf(plain), ascon()), key, context).document;
    const auto plan = [&] {
        planDocument(document, way == 0 ? aes() : way == 1 ? ascon() : nullptr, context);
    };
    CHECK_FALSE(errorFrom(plan));
    loseObject(*document, GENERATE(4U, 5U));
    const std::optional<Error> error = errorFrom(plan);
    REQUIRE(error);
    CHECK(error->cause() == Cause::Unsupported);
}

TEST_CASE_METHOD(LossFixture, "The read-back notices an object that both indexes have lost") {
    const std::shared_ptr<ObjectIndex> input = indexOf(plain);
    const std::shared_ptr<ObjectIndex> result = indexOf(plain);
    CHECK(sameContents(*input, *result, context));
    const std::uint32_t number = GENERATE(4U, 5U);
    loseObject(*input, number);
    loseObject(*result, number);
    CHECK_FALSE(sameContents(*input, *result, context));
}
