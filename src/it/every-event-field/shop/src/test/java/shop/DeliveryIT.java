package shop;

/** Failsafe would run it, so the run says that it did not count. */
class DeliveryIT {}
