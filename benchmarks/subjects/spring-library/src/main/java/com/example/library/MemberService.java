package com.example.library;

import java.time.Clock;
import java.time.LocalDate;
import org.springframework.stereotype.Service;
import org.springframework.transaction.annotation.Transactional;

@Service
@Transactional
public class MemberService {
    private final MemberRepository members;
    private final Clock clock;

    MemberService(MemberRepository members, Clock clock) {
        this.members = members;
        this.clock = clock;
    }

    public Member enrol(String name, LocalDate born) {
        if (name.isBlank() || born.isAfter(LocalDate.now(clock))) {
            throw new Refusal("A member needs a name and a past date of birth");
        }
        return members.save(new Member(name.strip(), born));
    }

    public Member find(long id) {
        return members.findById(id).orElseThrow(() -> new Refusal("No such member"));
    }

    /** Returns the change. */
    public int pay(long id, int cents) {
        if (cents <= 0) {
            throw new Refusal("Pay a positive amount");
        }
        Member member = find(id);
        int taken = Math.min(cents, member.getDebtCents());
        member.charge(-taken);
        return cents - taken;
    }
}
