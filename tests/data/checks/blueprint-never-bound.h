#pragma once

UCLASS()
class UErrand : public UObject
{
	GENERATED_BODY()
public:
	void Start();
};

UCLASS()
class UErrandBlueprint : public UBlueprint
{
	GENERATED_BODY()
public:
	virtual bool AllowsDynamicBinding() const override { return true; }
};

// Near misses.
UCLASS()
class UChore : public UObject
{
	GENERATED_BODY()
public:
	void Start();
};

UCLASS()
class UChoreBlueprint : public UBlueprint
{
	GENERATED_BODY()
public:
	virtual bool AllowsDynamicBinding() const override { return true; }
};

UCLASS()
class URumour : public UObject
{
	GENERATED_BODY()
public:
	void Start();
};

UCLASS()
class URumourBlueprint : public UBlueprint
{
	GENERATED_BODY()
public:
	virtual bool AllowsDynamicBinding() const override { return false; }
};
