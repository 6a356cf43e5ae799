package shop;

import jakarta.transaction.Transactional;

@Transactional
public interface Store {
    @Transactional
    void save(Account account);
}
